import type { ItemKind } from '../../../platform/store/item.ts';

export const TOURNAMENT: ItemKind = { prefix: 'TN#', format: 1 };

/** How the games of one round ended. */
export const RESULTS: ItemKind = { prefix: 'TR#', format: 1 };

/** Puts a tournament in the list of its director, or of an entrant. It lies under that player's account. */
export const TOURNAMENT_ROW: ItemKind = { prefix: 'TP#', format: 1 };
