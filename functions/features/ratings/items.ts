import type { ItemKind } from '../../platform/store/item.ts';

/** Puts a player on one kind's leaderboard. It lies under that player's account. */
export const RANK_ROW: ItemKind = { prefix: 'R#', format: 1 };

/** A player's rating after one game. It lies under that player's account. */
export const HISTORY_ROW: ItemKind = { prefix: 'H#', format: 1 };
