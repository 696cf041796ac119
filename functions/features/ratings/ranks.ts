import type { Rating } from '../../../shared/match/rating.ts';
import { type Account, accountKey, isPresent, ratingIn, readAccounts } from '../../platform/auth/accounts.ts';
import type { StoreContext } from '../../platform/feature.ts';
import { type IndexRange, indexed, type Key, sortable } from '../../platform/store/layout.ts';
import { advanceRow } from '../../platform/store/rows.ts';
import type { Table } from '../../platform/store/table.ts';
import { historyOf } from './history.ts';
import { RANK_ROW } from './items.ts';

export const leaderboardOf = (kind: string): IndexRange => ({
  index: 'ix1',
  partition: `best#${kind}`,
  descending: true,
});

const rankKey = (player: string, kind: string): Key => ({ pk: accountKey(player).pk, sk: RANK_ROW.prefix + kind });

/** A rating is on the leaderboard once it rests on a game played here, unless its player is suspended. */
export function rankedRating(player: Account, kind: string): Rating | undefined {
  const rating = ratingIn(player, kind);
  return isPresent(player) && !player.suspended && rating?.games ? rating : undefined;
}

/** Ratings are ordered to a thousandth of a point, and above an offset, since Glicko-2 has no floor. */
export async function rankPlayer(table: Table, player: Account, kind: string): Promise<void> {
  if (!isPresent(player) || !ratingIn(player, kind)) return;
  const ranked = rankedRating(player, kind);
  const order = ranked && sortable((ranked.rating + 10_000) * 1000);
  await advanceRow(table, RANK_ROW, rankKey(player.id, kind), {
    progress: player.revision,
    ...indexed(leaderboardOf(kind), order),
  });
}

export async function removeRatingRows(
  { table, now }: StoreContext,
  { id, ratings }: Account,
  until = Number.POSITIVE_INFINITY,
): Promise<void> {
  for (const { kind } of ratings) {
    await table.delete(rankKey(id, kind));
    for await (const row of table.walk(historyOf(id, kind), 100)) {
      if (now() > until) return;
      await table.delete(row);
    }
  }
}

/** A deletion marks the player and then removes their rows. Who writes rows calls this afterwards, so one sees the other. */
export async function removeRowsOfDeleted(context: StoreContext, players: readonly string[]): Promise<void> {
  for (const player of await readAccounts(context.table, players)) {
    if (player && player.presence !== 'here') await removeRatingRows(context, player);
  }
}

export async function rerankPlayer(context: StoreContext, player: Account): Promise<void> {
  if (player.ratings.length === 0) return;
  for (const { kind } of player.ratings) await rankPlayer(context.table, player, kind);
  await removeRowsOfDeleted(context, [player.id]);
}
