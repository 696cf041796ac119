import type { ScheduledEvent, SQSBatchResponse, SQSEvent } from 'aws-lambda';
import type { Context, Job, WorkContext } from '../feature.ts';
import { load } from '../loader.ts';
import { describeError } from '../log.ts';
import { contain, UnreadableItem } from '../store/errors.ts';
import { isOfKind } from '../store/item.ts';
import { postpone, RETRY_DELAY_MS } from '../store/wake-ups.ts';
import { BACKFILL, startBackfills } from './backfills.ts';
import { workContexts } from './context.ts';
import { sweep } from './sweep.ts';
import type { ReconcileJob } from './wake.ts';

export type JobsHandler = (event: SQSEvent | ScheduledEvent) => Promise<SQSBatchResponse>;

/** An item whose work fails by its own fault is put off, or the sweep would queue it again each minute. */
async function reconcile(context: WorkContext, key: ReconcileJob): Promise<void> {
  const [item] = await context.table.get([key]);
  if (!item) return;
  const kind = [BACKFILL, ...context.features.flatMap(({ items = [] }) => items)].find((each) => isOfKind(each, item));
  try {
    if (!kind?.reconcile) throw new UnreadableItem('not-deployed', `This version has no work for ${item.pk}`);
    await (await load(kind.reconcile))(context, item);
  } catch (error) {
    contain(context, item, error);
    await postpone(context.table, item, context.now() + RETRY_DELAY_MS);
  }
}

/** A job of a type that this version lacks was another version's reminder. The sweep finds what it was for. */
async function run(context: WorkContext, job: Job): Promise<void> {
  if (job.type === 'reconcile') return reconcile(context, job as ReconcileJob);
  const [kind] = context.features.flatMap(({ jobs }) => jobs?.[job.type] ?? []);
  if (kind) await (await load(kind.run))(context, job as never);
}

/** Takes a batch from either queue, or the schedule's call to sweep. */
export function serveJobs(shared: Context): JobsHandler {
  const newContext = workContexts(shared);
  return async (event) => {
    const context = newContext();
    const batchItemFailures: SQSBatchResponse['batchItemFailures'] = [];
    if (!('Records' in event)) {
      await sweep(context);
      await startBackfills(context);
      return { batchItemFailures };
    }
    const attempts = event.Records.map(async ({ messageId, body }) => {
      try {
        await run(context, JSON.parse(body));
      } catch (error) {
        context.log('error', { task: 'job', messageId, error: describeError(error) });
        batchItemFailures.push({ itemIdentifier: messageId });
      }
    });
    await Promise.all(attempts);
    return { batchItemFailures };
  };
}
