import type { ItemKind } from '../../platform/store/item.ts';

/** The seeks that are open on one set of terms. */
export const POOL: ItemKind = { prefix: 'SP#', format: 1 };

/** Remembers which game a seek gave. It lies under the seeker's account. */
export const SEEK_ROW: ItemKind = { prefix: 'SK#', format: 1 };
