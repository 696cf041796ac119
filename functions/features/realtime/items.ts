import type { ItemKind } from '../../platform/store/item.ts';

/** Lets one connection in. It is kept under the ticket's hash. Format 2 is a spectator's. */
export const TICKET: ItemKind = { prefix: 'T#', format: 2 };

/** Says what a connection listens to, for when it closes. Format 2 is a spectator's. */
export const CONNECTION: ItemKind = { prefix: 'C#', format: 2 };

/** The sockets that watch one game. */
export const SPECTATORS: ItemKind = { prefix: 'S#', format: 1 };
