import type { Game } from '../../shared/games/game.ts';
import type { LexiconSource } from '../lexicons.ts';
import type { Policy } from '../policy.ts';

/** Unlike a deployment, the local host has open sign-up and no rate limit unless asked. */
export interface LocalOptions extends Policy {
  /** Default: any free port. */
  readonly port?: number;
  /** The folder to keep games in. Default: memory only. */
  readonly data?: string;
  /** Default: there is no admin. */
  readonly adminKey?: string;
  /** More word lists, by name. */
  readonly lexicons?: Readonly<Record<string, LexiconSource>>;
  /** Your own games: the objects, or files that export one as their default. Only a file can have a web board. */
  readonly games?: readonly (Game | string)[];
  /** Where the embedded store listens. Default: any free port. */
  readonly dynamodbPort?: number;
  /** The address of a DynamoDB-protocol store to use instead of the embedded one. */
  readonly dynamodb?: string;
  /** Lets webhooks go to http, loopback and private addresses. */
  readonly allowPrivateWebhooks?: boolean;
  /** Holds each stream record back for this many milliseconds. On AWS the median is about 200. */
  readonly streamDelay?: number;
  /** Takes each line of the log. Default: errors go to standard error, and the rest nowhere. */
  readonly log?: (level: 'info' | 'error', fields: Record<string, unknown>) => void;
}

export interface LocalHost {
  readonly url: string;
  /** Finishes the work in hand, and frees the port and the data folder. */
  close(): Promise<void>;
}
