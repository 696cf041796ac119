import type { Game } from '../../shared/games/game.ts';
import type { Account } from './auth/accounts.ts';
import type { Problem } from './http/problem.ts';
import type { Reference } from './http/reference.ts';
import type { Reply } from './http/reply.ts';
import type { Routes } from './http/route.ts';
import type { Loader } from './loader.ts';
import type { Runtime } from './runtime.ts';
import type { Item, ItemKind } from './store/item.ts';
import type { Table } from './store/table.ts';

export type LambdaName = 'tools' | 'games' | 'socket' | 'stream' | 'jobs';

/** What every part of a feature is given. */
export interface Context extends Runtime {
  readonly features: readonly Feature[];
}

export interface StoreContext extends Context {
  readonly table: Table;
}

/** For a route of the games function. */
export interface ApiContext extends StoreContext {
  isAdminKey(token: string): Promise<boolean>;
  /** Throws if the player has made too many requests. */
  admit(player: string): void;
}

/** A queue's message. It may come twice, or late. */
export interface Job {
  readonly type: string;
}

/** For one invocation of the stream or jobs function. */
export interface WorkContext extends StoreContext {
  readonly invocation: string;
  enqueue<Sent extends Job>(job: Sent, delayMs?: number): Promise<void>;
  /** Runs a task once fewer than `atOnce` others of this invocation are running under the same key. */
  limit<T>(key: string, atOnce: number, task: () => Promise<T>): Promise<T>;
}

/** One write of an item, as the table's stream tells it. */
export interface Change {
  readonly item: Item;
  readonly before: Item | undefined;
  /** Runs the work that follows from this change. An outage has the stream send it again; any other failure is reported. */
  attempt(work: () => Promise<void>): Promise<void>;
}

export interface FeatureItem extends ItemKind {
  /** Does whatever work is pending on an item whose wake-up has come. It must be safe to repeat, and to stop anywhere. */
  readonly reconcile?: Loader<(context: WorkContext, item: Item) => Promise<void>>;
  /** Follows a batch of writes, oldest first. Only the kinds that have this are streamed. */
  readonly onChanges?: Loader<(context: WorkContext, changes: readonly Change[]) => Promise<void>>;
}

export interface JobKind {
  /** A job that waits on an outside host is a delivery, and is queued apart so that it holds up no bot or timeout. */
  readonly isDelivery?: boolean;
  readonly run: Loader<(context: WorkContext, job: never) => Promise<void>>;
}

/** A pass over the items that were stored before some change. `visit` may see an item twice, and runs beside live writes. */
export interface Backfill {
  readonly prefix: string;
  readonly visit: Loader<(context: WorkContext, item: Item) => Promise<void>>;
}

/** A feature declares only the parts that it needs, and its code is loaded only when a part is used. */
export interface Feature {
  /** Served by the games function, which has the table. */
  readonly routes?: Routes<ApiContext>;
  /** Served by the tools function, which has more memory and no table. */
  readonly toolRoutes?: Routes<Context>;
  /** Its part of the OpenAPI document. Routes that it does not describe are pages, and not of the API. */
  readonly reference?: Loader<(games: readonly Game[]) => Reference>;
  /** Shows a refusal to a browser. */
  readonly errorPage?: Loader<(problem: Problem, context: Context) => Promise<Reply>>;

  readonly items?: readonly FeatureItem[];
  /** By type. */
  readonly jobs?: Readonly<Record<string, JobKind>>;
  /** By a name that is never used again. */
  readonly backfills?: Readonly<Record<string, Backfill>>;
  /**
   * Follows a change that was made to a player's name, suspension or ratings. It must be safe to repeat. It may stop once
   * `until` has passed, and is then called again.
   */
  readonly onPlayerChanged?: Loader<(context: StoreContext, player: Account, until: number) => Promise<void>>;
  /** Removes what it holds of a player. It may stop once `until` has passed, and is then called again. */
  readonly onPlayerDeleted?: Loader<(context: StoreContext, player: Account, until: number) => Promise<void>>;

  /** The AWS actions that it needs, beyond each function's own. */
  readonly actions?: Readonly<Partial<Record<LambdaName, readonly string[]>>>;
}
