import type { ItemKind } from '../../platform/store/item.ts';

/** Keeps workers away from an address for a time. */
export const RECEIVER: ItemKind = { prefix: 'W#', format: 1 };
