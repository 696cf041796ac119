import type { Change, WorkContext } from '../../../platform/feature.ts';
import { wakeTimeIn } from '../../../platform/store/wake-ups.ts';
import { wakeSoon } from '../../../platform/work/wake.ts';

/** All of a tournament's work is left to a job: a pairing needs a whole core, and no push should wait for 150 games. */
export async function queueWork(context: WorkContext, changes: readonly Change[]): Promise<void> {
  const latest = new Map(changes.map((change) => [change.item.pk, change]));
  const queued = [...latest.values()].map(({ item, attempt }) =>
    attempt(() => wakeSoon(context, item, wakeTimeIn(item))),
  );
  await Promise.all(queued);
}
