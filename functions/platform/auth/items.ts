import type { ItemKind } from '../store/item.ts';

export const ACCOUNT: ItemKind = { prefix: 'P#', format: 1 };
