export { Client } from './client.ts';
export { ApiError } from './errors.ts';
export type { List, Page } from './list.ts';
export type { ClientOptions } from './transport.ts';
export type {
  Action,
  Block,
  DirectorAction,
  Entrant,
  Game,
  GameEvent,
  GameOptions,
  GameRef,
  GameStates,
  LegalMove,
  Message,
  NewGame,
  NewSeek,
  Outcome,
  PlayedMove,
  Player,
  Review,
  ReviewedMove,
  Round,
  Session,
  Standing,
  Tournament,
  Webhook,
} from './types.ts';
export type { ListenOptions, WatchOptions } from './watch.ts';
export type { WebBoard } from './web-board.ts';
export { verifyWebhook } from './webhook.ts';
