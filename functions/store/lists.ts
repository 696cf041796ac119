import { type Match, seatsOffered } from '../../shared/match/match.ts';
import type { Rating } from '../../shared/match/rating.ts';
import { isOver, type MatchState } from '../../shared/match/state.ts';
import { accountKey, type Key, SHELVES, type Shelf, shelved, sortable } from './layout.ts';
import type { Condition, Table } from './table.ts';

/** Rows only ever go forwards, so a writer who is late cannot put an old one back. */
const isBehind = (progress: number): Condition => ({
  expression: 'attribute_not_exists(#pk) OR #progress < :progress',
  values: { progress },
});

export const gameRowKey = (player: string, { id, createdAt }: Match): Key => ({
  pk: accountKey(player).pk,
  sk: `${SHELVES.gamesOf(player).prefix}${sortable(createdAt)}#${id}`,
});

export async function listGame(table: Table, player: string, standing: MatchState): Promise<void> {
  const { match, status } = standing;
  const [progress, shelf] = isOver(standing)
    ? [2, SHELVES.pastGamesOf(player, status)]
    : seatsOffered(match, player).length === 0
      ? [1, SHELVES.liveGamesOf(player, 'joined')]
      : [0, SHELVES.liveGamesOf(player, 'invited')];
  const row = { ...gameRowKey(player, match), progress, ...shelved(shelf, sortable(match.createdAt)) };
  await table.put(row, isBehind(progress));
}

export const ratingRowKey = (player: string, kind: string): Key => ({ pk: accountKey(player).pk, sk: `R#${kind}` });

/** Ratings are shelved to a thousandth of a point, and above an offset, since Glicko-2 has no floor. */
const ratingOrder = ({ rating }: Rating): string => sortable((rating + 10_000) * 1000);

export async function listRating(table: Table, player: string, kind: string, rating: Rating): Promise<void> {
  const row = { ...ratingRowKey(player, kind), ...shelved(SHELVES.leaderboard(kind), ratingOrder(rating)) };
  await table.put({ ...row, progress: rating.games }, isBehind(rating.games));
}

export async function isFull(table: Table, shelf: Shelf, limit: number): Promise<boolean> {
  let count = 0;
  for await (const _ of table.walk(shelf, limit)) if (++count === limit) return true;
  return false;
}
