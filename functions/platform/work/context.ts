import { randomUUID } from 'node:crypto';
import { SendMessageCommand, SQSClient } from '@aws-sdk/client-sqs';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Context, Job, WorkContext } from '../feature.ts';
import { escapeCharacter } from '../log.ts';
import { setting } from '../runtime.ts';
import { Table } from '../store/table.ts';

/** SQS delays a message by no more than this. A job that must wait longer queues itself again. */
const LONGEST_DELAY_SECONDS = 900;

/** SQS refuses two characters that a name may hold and that JSON leaves as they are. */
const messageFor = (job: Job): string => JSON.stringify(job).replace(/[\ufffe\uffff]/g, escapeCharacter);

/** Makes the clients once, and gives a way to make each invocation's context. */
export function workContexts(context: Context): () => WorkContext {
  const table = new Table(context);
  const client = new SQSClient({ ...context.aws, useQueueUrlAsEndpoint: false });

  async function enqueue(job: Job, delayMs = 0): Promise<void> {
    const isDelivery = context.features.some(({ jobs }) => jobs?.[job.type]?.isDelivery);
    const QueueUrl = setting(context, isDelivery ? 'DELIVERY_QUEUE_URL' : 'JOB_QUEUE_URL');
    const DelaySeconds = Math.min(LONGEST_DELAY_SECONDS, Math.max(0, Math.ceil(delayMs / 1000)));
    await client.send(new SendMessageCommand({ QueueUrl, MessageBody: messageFor(job), DelaySeconds }));
  }

  return () => {
    const limits = new Map<string, LimitFunction>();
    const limit: WorkContext['limit'] = (key, atOnce, task) => {
      const limited = limits.get(key) ?? pLimit(atOnce);
      limits.set(key, limited);
      return limited(task);
    };
    return { ...context, table, enqueue, limit, invocation: randomUUID() };
  };
}
