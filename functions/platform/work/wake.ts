import type { Job, WorkContext } from '../feature.ts';
import type { Key } from '../store/layout.ts';

/** The sweep runs each minute, so a wake-up later than this can be left to it. */
export const HORIZON_MS = 75_000;
/** A job that came a moment early would find nothing due, and leave it to the next sweep. */
const SKEW_MS = 50;

/** It only says which item. What is pending is read from the table, so a repeated or late one does no harm. */
export interface ReconcileJob extends Job, Key {
  readonly type: 'reconcile';
}

/** Queues an item to be reconciled, if its wake-up would not wait for the sweep. */
export async function wakeSoon(context: WorkContext, { pk, sk }: Key, wakeAt: number | null): Promise<void> {
  if (wakeAt === null || wakeAt > context.now() + HORIZON_MS) return;
  const delay = wakeAt - context.now();
  await context.enqueue<ReconcileJob>({ type: 'reconcile', pk, sk }, delay > 0 ? delay + SKEW_MS : 0);
}
