// A player's lists are made of one row for each of their matches, which moves from list to list at milestones.
import { endedAt, type Match, playersOf, seatsOffered } from '../../../../shared/match/match.ts';
import { isOver, type MatchState } from '../../../../shared/match/state.ts';
import { accountKey } from '../../../platform/auth/accounts.ts';
import type { StoreContext } from '../../../platform/feature.ts';
import type { Attributes, Item } from '../../../platform/store/item.ts';
import { type IndexRange, indexed, type Key, type Range, sortable } from '../../../platform/store/layout.ts';
import { advanceRow } from '../../../platform/store/rows.ts';
import { EXISTS, type Table } from '../../../platform/store/table.ts';
import { GAME_ROW } from './items.ts';
import { hasEnded, matchFrom } from './matches.ts';

export const gamesOf = (player: string): Range => ({
  partition: accountKey(player).pk,
  prefix: GAME_ROW.prefix,
  descending: true,
});

/** A player's games that are not over: all of them, or only the invitations, or only those joined. */
export const liveGamesOf = (player: string, part?: 'invited' | 'joined'): IndexRange => ({
  index: 'ix1',
  partition: `live#${player}`,
  prefix: part && `${part}#`,
  descending: true,
});

export const pastGamesOf = (player: string, status: string): IndexRange => ({
  index: 'ix1',
  partition: `${status}#${player}`,
  descending: true,
});

/** The other lists go by when a game was created, and this one by when it ended. */
export const endingsOf = (player: string): IndexRange => ({
  index: 'ix3',
  partition: `over#${player}`,
  descending: true,
});

export const gameRowKey = (player: string, { id, createdAt }: Match): Key => ({
  pk: accountKey(player).pk,
  sk: `${GAME_ROW.prefix}${sortable(createdAt)}#${id}`,
});

const byEnding = (player: string, match: Match): Attributes => indexed(endingsOf(player), sortable(endedAt(match)));

export function listMatch(table: Table, player: string, current: MatchState): Promise<void> {
  const { match, status, abortReason } = current;
  const order = sortable(match.createdAt);
  const row = isOver(current)
    ? {
        progress: abortReason === 'annulled' ? 3 : 2,
        ...indexed(pastGamesOf(player, status), order),
        ...byEnding(player, match),
      }
    : seatsOffered(match, player).length === 0
      ? { progress: 1, ...indexed(liveGamesOf(player, 'joined'), order) }
      : { progress: 0, ...indexed(liveGamesOf(player, 'invited'), order) };
  return advanceRow(table, GAME_ROW, gameRowKey(player, match), row);
}

/** Backfills `endingsOf`. A deleted player has no row, and gets none. */
export async function indexEnding({ table }: StoreContext, item: Item): Promise<void> {
  const { match } = matchFrom(item);
  for (const player of hasEnded(match) ? playersOf(match) : []) {
    await table.update(gameRowKey(player, match), byEnding(player, match), EXISTS);
  }
}
