import type { Rating } from '../../../shared/match/rating.ts';
import { type Account, accountKey } from '../../platform/auth/accounts.ts';
import type { StoreContext } from '../../platform/feature.ts';
import { type IndexRange, indexed, type Key, sortable } from '../../platform/store/layout.ts';
import { advanceRow } from '../../platform/store/rows.ts';
import type { Table } from '../../platform/store/table.ts';
import { RANK_ROW } from './items.ts';

export const leaderboardOf = (kind: string): IndexRange => ({
  index: 'ix1',
  partition: `best#${kind}`,
  descending: true,
});

const rankKey = (player: string, kind: string): Key => ({ pk: accountKey(player).pk, sk: RANK_ROW.prefix + kind });

/** Ratings are ordered to a thousandth of a point, and above an offset, since Glicko-2 has no floor. */
export function rankPlayer(table: Table, player: string, kind: string, { rating, games }: Rating): Promise<void> {
  const row = { progress: games, ...indexed(leaderboardOf(kind), sortable((rating + 10_000) * 1000)) };
  return advanceRow(table, RANK_ROW, rankKey(player, kind), row);
}

export async function unrankPlayer({ table }: StoreContext, { id, ratings }: Account): Promise<void> {
  for (const { kind } of ratings) await table.delete(rankKey(id, kind));
}
