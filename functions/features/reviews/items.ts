import type { ItemKind } from '../../platform/store/item.ts';

/** A match's review, from when it is asked for. */
export const REVIEW: ItemKind = { prefix: 'V#', format: 1 };

/** Whoever holds this may work on a review. */
export const REVIEW_LEASE: ItemKind = { prefix: 'VL#', format: 1 };
