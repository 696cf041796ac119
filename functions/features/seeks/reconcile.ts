import { abort, expiryOf } from '../../../shared/match/endings.ts';
import type { Account } from '../../platform/auth/accounts.ts';
import type { StoreContext } from '../../platform/feature.ts';
import { contain } from '../../platform/store/errors.ts';
import type { Item } from '../../platform/store/item.ts';
import { type IndexEntry, idIn } from '../../platform/store/layout.ts';
import { RETRY_DELAY_MS } from '../../platform/store/wake-ups.ts';
import { change, type LoadedMatch, matchKey, readPlayers } from '../matches/index.ts';
import { poolFrom, writePool } from './pool.ts';
import { rowsOf } from './rows.ts';
import { seat } from './seat.ts';
import { isWaiting, readMatches, survey } from './survey.ts';

const abortWaiting = (context: StoreContext, { stored }: LoadedMatch): Promise<LoadedMatch> =>
  change(context, stored, (current, { now }) =>
    current.status === 'waiting' ? abort(current, 0, 'aborted', now) : undefined,
  );

/**
 * Finishes what stopped requests began, and clears out the seeks that are done with. If the pool has changed meanwhile,
 * it is still due, and the next sweep does this again.
 */
export async function reconcilePool(context: StoreContext, item: Item): Promise<void> {
  const pool = poolFrom(item);
  for (const { seek, isPending } of await survey(context, pool.seeks)) {
    if (isPending) await seat(context, pool, seek).catch((error) => contain(context, matchKey(seek.game), error));
  }

  // A suspension marks the player and then reads their games. Here it is the other way round, so one sees the other.
  const open = await survey(context, pool.seeks);
  const seeks = open.map(({ seek }) => seek);
  const players = seeks.map(({ player }) => player);
  const accounts = await readPlayers(context, players);
  for (const { seek, match } of open) {
    if (match && accounts.get(seek.player)?.suspended) await abortWaiting(context, match);
  }

  const retryAt = context.now() + RETRY_DELAY_MS;
  const times = open.map(({ match, isPending }) => (match && !isPending && expiryOf(match.current)) || retryAt);
  await writePool(context, { ...pool, seeks, wakeAt: times.length > 0 ? Math.min(...times) : null });
}

/** A hosted game has its seek's id, and the seek's row was written before it. */
export async function abortIfSuspended(context: StoreContext, player: Account, until: number): Promise<void> {
  if (!player.suspended) return;
  let after: IndexEntry | undefined;
  do {
    const { entries, last } = await context.table.query(rowsOf(player.id), 100, after);
    const ids = entries.map(({ sk }) => idIn(sk));
    const hosted = await readMatches(context, ids);
    for (const match of hosted.values()) if (match && isWaiting(match)) await abortWaiting(context, match);
    after = last;
  } while (after && context.now() <= until);
}
