import { LIMITS } from '../../../shared/limits.ts';
import type { StoreContext } from '../../platform/feature.ts';
import { attempts } from '../../platform/store/back-off.ts';
import { StoreBusy } from '../../platform/store/errors.ts';
import { keyOf } from '../../platform/store/item.ts';
import { type LoadedMatch, readMatch, upToDate } from '../matches/index.ts';
import { POOL } from './items.ts';
import { place } from './place.ts';
import { readPool, type Seek, writePool } from './pool.ts';
import { readReceipts } from './rows.ts';
import { seat } from './seat.ts';
import { survey } from './survey.ts';
import type { Terms } from './terms.ts';

/** A request is given this long to seat its player, before a job may do it. */
const GRACE_MS = 5000;
/** Beside those who wait, a pool holds the requests that are under way or were stopped. */
const MOST_OPEN = 3 * LIMITS.seeksPerTerms;

/**
 * Finds a seek its one game. A seek that is neither in its pool nor, read after that, closed on its receipt has no game.
 * Only then is it placed, on condition that the pool has not changed since.
 */
export async function pursue(context: StoreContext, poolId: string, terms: Terms, seek: Seek): Promise<LoadedMatch> {
  const { table, now } = context;
  for await (const _ of attempts(context, keyOf(POOL, poolId))) {
    const pool = await readPool(table, poolId, terms);
    const earlier = pool.seeks.find(({ id }) => id === seek.id);
    const resumed = earlier && (await seat(context, pool, earlier));
    if (resumed) return resumed;

    const others = pool.seeks.filter((each) => each !== earlier);
    const [[receipt], open] = await Promise.all([readReceipts(table, [seek]), survey(context, others)]);
    if (receipt?.game) return readGiven(context, receipt.game);
    if (open.length >= MOST_OPEN) break;
    const placed = await place(context, terms.kind, open, seek);
    const seeks = [...open.map((each) => each.seek), placed];
    const next = { ...pool, terms, seeks, wakeAt: Math.min(pool.wakeAt ?? Number.POSITIVE_INFINITY, now() + GRACE_MS) };
    const seated = (await writePool(context, next)) && (await seat(context, next, placed));
    if (seated) return seated;
  }
  throw new StoreBusy('Too many are seeking a game on these terms at once');
}

export async function readGiven(context: StoreContext, id: string): Promise<LoadedMatch> {
  const stored = await readMatch(context.table, id);
  if (!stored) throw new Error(`Match ${id} is no longer in the table`);
  return upToDate(context, stored);
}
