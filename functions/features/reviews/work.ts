import { movesOf } from '../../../shared/match/state.ts';
import type { Review } from '../../../shared/review/review.ts';
import type { Change, WorkContext } from '../../platform/feature.ts';
import { contain } from '../../platform/store/errors.ts';
import type { Item } from '../../platform/store/item.ts';
import { idIn } from '../../platform/store/layout.ts';
import { postpone } from '../../platform/store/wake-ups.ts';
import { inSlices } from '../../platform/work/slices.ts';
import { wakeSoon } from '../../platform/work/wake.ts';
import { openMatch, readMatch } from '../matches/index.ts';
import { REVIEW } from './items.ts';
import { type Lease, takeLease } from './lease.ts';
import { beginAttempt, closeReview, reviewFrom, WAITING } from './store.ts';

const MOST_ATTEMPTS = 3;
const LONGEST_WAIT_MS = 10 * 60_000;

async function reviewMatch(context: WorkContext, id: string, { until }: Lease): Promise<Review> {
  const stored = await readMatch(context.table, id);
  const current = stored && (await openMatch(context, stored.match));
  const reviewer = await current?.game.review?.();
  if (!current || !reviewer) throw new Error(`Match ${id} is missing, or its game no longer has a review`);
  const { game, match } = current;
  const history = { start: game.start(match.setup, match.seats.length), steps: movesOf(current) };
  return inSlices(reviewer.review(history, { lexicons: context.lexicons }), () => {
    if (context.now() > until) throw new Error(`The ${game.kind} reviewer ran out of time`);
  });
}

async function attempt(context: WorkContext, item: Item, attempts: number, lease: Lease): Promise<void> {
  const { table } = context;
  if (attempts >= MOST_ATTEMPTS) return closeReview(table, item);
  if (!(await beginAttempt(table, item, attempts + 1, lease.until + 1))) return;
  await closeReview(table, item, await reviewMatch(context, idIn(item.pk), lease));
}

/** The index may still list a review that is over, and one of a newer format must not hold up the rest. */
async function wakeOldest(context: WorkContext): Promise<void> {
  for await (const entry of context.table.walk(WAITING, 10)) {
    const [item] = await context.table.get([entry]);
    if (item?.status === 'pending' && Number(item.format) <= REVIEW.format)
      return wakeSoon(context, entry, context.now());
  }
}

/**
 * A review that finds the lease taken leaves its worker at once, and is woken when those before it are done. Should that
 * be lost, the sweep finds it. It looks the more rarely the longer the wait, so that a long line costs little.
 */
export async function workOnReview(context: WorkContext, item: Item): Promise<void> {
  const stored = reviewFrom(item);
  if (stored.status !== 'pending') return;
  const lease = await takeLease(context);
  const now = context.now();
  if (!lease) return postpone(context.table, item, now + Math.min(now - stored.askedAt, LONGEST_WAIT_MS));
  try {
    await attempt(context, item, stored.attempts, lease);
  } catch (error) {
    contain(context, item, error);
  } finally {
    await lease.release();
  }
  await wakeOldest(context);
}

/** The stream queues a review that was just asked for, so the request is one write and cannot stop half-way. */
export async function wakeReviews(context: WorkContext, changes: readonly Change[]): Promise<void> {
  const asked = changes.filter(({ item, before }) => item.status === 'pending' && before?.status !== 'pending');
  await Promise.all(asked.map(({ item, attempt }) => attempt(() => wakeSoon(context, item, context.now()))));
}
