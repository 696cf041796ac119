import type { ItemKind } from '../../platform/store/item.ts';

/** Says which player has an application's own id. */
export const EXTERNAL_ID: ItemKind = { prefix: 'X#', format: 1 };
