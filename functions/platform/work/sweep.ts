import type { WorkContext } from '../feature.ts';
import { type IndexEntry, numberIn, sortable } from '../store/layout.ts';
import { WAKE_UPS } from '../store/wake-ups.ts';
import { HORIZON_MS, wakeSoon } from './wake.ts';

const AT_ONCE = 25;

/** Queues a job for all that falls due before the next sweep, and for all that should have been done already. */
export async function sweep(context: WorkContext): Promise<void> {
  const upTo = sortable(context.now() + HORIZON_MS);
  const due: IndexEntry[] = [];
  const flush = () => Promise.all(due.splice(0).map((entry) => wakeSoon(context, entry, numberIn(entry.order))));
  for (const partition of WAKE_UPS) {
    for await (const entry of context.table.walk({ ...partition, upTo })) {
      if (due.push(entry) === AT_ONCE) await flush();
    }
  }
  await flush();
}
