// A player has a row for each tournament that they direct or have entered.
import { APPLICATION, accountKey } from '../../../platform/auth/accounts.ts';
import { type IndexRange, indexed, type Key, type Range, sortable } from '../../../platform/store/layout.ts';
import { advanceRow } from '../../../platform/store/rows.ts';
import { EXISTS, type Table } from '../../../platform/store/table.ts';
import { hasEnded, type Tournament } from '../tournament.ts';
import { TOURNAMENT_ROW } from './items.ts';

export const tournamentsOf = (player: string): Range => ({
  partition: accountKey(player).pk,
  prefix: TOURNAMENT_ROW.prefix,
  descending: true,
});

/** The unfinished ones that a player directs. */
export const directedBy = (player: string): IndexRange => ({ index: 'ix1', partition: `directs#${player}` });

export const rowKey = (player: string, { id, createdAt }: Tournament): Key => ({
  pk: accountKey(player).pk,
  sk: `${TOURNAMENT_ROW.prefix}${sortable(createdAt)}#${id}`,
});

export async function listTournament(table: Table, player: string, tournament: Tournament): Promise<void> {
  if (player === APPLICATION) return;
  const isDirecting = player === tournament.director && !hasEnded(tournament);
  const place = indexed(directedBy(player), isDirecting ? sortable(tournament.createdAt) : undefined);
  await advanceRow(table, TOURNAMENT_ROW, rowKey(player, tournament), { progress: isDirecting ? 0 : 1, ...place });
}

/** Frees the director's place for another tournament. One who has been deleted has no row, and gets none. */
export async function releaseDirector(table: Table, tournament: Tournament): Promise<void> {
  const { director } = tournament;
  if (director === APPLICATION) return;
  await table.update(
    rowKey(director, tournament),
    { progress: 1, ...indexed(directedBy(director), undefined) },
    EXISTS,
  );
}
