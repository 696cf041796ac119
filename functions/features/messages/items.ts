import type { ItemKind } from '../../platform/store/item.ts';

/** One of a game's messages. They share a partition, and both of their keys begin so. */
export const MESSAGE: ItemKind = { prefix: 'MS#', format: 1 };

/** Leads to a message from its idempotency key, and from its sender, under whose account it lies. */
export const MESSAGE_ROW: ItemKind = { prefix: 'MR#', format: 1 };
