import { SendMessageCommand, SQSClient } from '@aws-sdk/client-sqs';
import type { Context, Job } from '../feature.ts';
import { escapeCharacter } from '../log.ts';
import { setting } from '../runtime.ts';

/** SQS delays a message by no more than this. A job that must wait longer queues itself again. */
const LONGEST_DELAY_SECONDS = 900;

const clients = new WeakMap<Context['aws'], SQSClient>();

/** SQS refuses two characters that a name may hold and that JSON leaves as they are. */
const messageFor = (job: Job): string => JSON.stringify(job).replace(/[\ufffe\uffff]/g, escapeCharacter);

export async function enqueue<Sent extends Job>(context: Context, job: Sent, delayMs = 0): Promise<void> {
  const client = clients.get(context.aws) ?? new SQSClient({ ...context.aws, useQueueUrlAsEndpoint: false });
  clients.set(context.aws, client);
  const isDelivery = context.features.some(({ jobs }) => jobs?.[job.type]?.isDelivery);
  const QueueUrl = setting(context, isDelivery ? 'DELIVERY_QUEUE_URL' : 'JOB_QUEUE_URL');
  const DelaySeconds = Math.min(LONGEST_DELAY_SECONDS, Math.max(0, Math.ceil(delayMs / 1000)));
  await client.send(new SendMessageCommand({ QueueUrl, MessageBody: messageFor(job), DelaySeconds }));
}
