import type { LookupFunction } from 'node:net';
import type { DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';
import type { Game, World } from '../../shared/games/game.ts';
import type { Loader } from './loader.ts';
import type { Log } from './log.ts';

/** The environment variables. The construct gives each function only those it uses. */
export interface Settings {
  readonly TABLE_NAME?: string;
  readonly JOB_QUEUE_URL?: string;
  readonly DELIVERY_QUEUE_URL?: string;
  readonly SOCKET_URL?: string;
  readonly SOCKET_CALLBACK_URL?: string;
  readonly ADMIN_KEY_SECRET?: string;
  readonly SIGNUP?: string;
  readonly OIDC_ISSUER?: string;
  readonly OIDC_CLIENT_ID?: string;
  readonly HEAVY_TOOLS?: string;
  readonly REQUESTS_PER_MINUTE?: string;
  readonly ALLOW_PRIVATE_WEBHOOKS?: string;
}

/** All that differs between Lambda, the local host and a test. Every handler is made from one. */
export interface Runtime extends World {
  readonly settings: Settings;
  /** By kind. */
  readonly games: ReadonlyMap<string, Loader<Game>>;
  /** The folder of lexicons, pages and fonts that the build makes. */
  readonly assets: string;
  /** The folder of the operator's web boards, where they are not among the assets. */
  readonly webBoards?: string;
  /** Added to every AWS client's configuration. */
  readonly aws: Pick<
    DynamoDBClientConfig,
    'region' | 'credentials' | 'signer' | 'defaultsMode' | 'requestHandler' | 'retryStrategy'
  > & {
    readonly endpoint?: string;
  };
  readonly log: Log;
  /** Stands in for DNS. */
  readonly lookup?: LookupFunction;
  /** Where one process serves many requests: waits until no other is at this item, and gives the way to let the next. */
  takeTurn?(key: string): Promise<() => void>;
  now(): number;
}

export function setting({ settings }: Runtime, name: keyof Settings): string {
  const value = settings[name];
  if (!value) throw new Error(`The environment variable ${name} is not set`);
  return value;
}
