import type { ItemKind } from '../../../platform/store/item.ts';

export const MATCH: ItemKind = { prefix: 'M#', format: 2 };

/** Puts a match in one player's lists. It lies under that player's account. */
export const GAME_ROW: ItemKind = { prefix: 'G#', format: 1 };
