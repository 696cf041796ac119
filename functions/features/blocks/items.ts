import type { ItemKind } from '../../platform/store/item.ts';

/** Whom one player has blocked. It is apart from their account, which every move reads. */
export const BLOCKS: ItemKind = { prefix: 'BL#', format: 1 };
