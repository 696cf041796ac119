import type { Account } from '../../platform/auth/accounts.ts';
import type { Feature, WorkContext } from '../../platform/feature.ts';
import { type Loader, loadAll } from '../../platform/loader.ts';
import type { GameEvent } from './replies.ts';
import type { LoadedMatch, StoredMatch } from './store/matches.ts';

/** A change to a match, to be passed on to whoever listens. */
export interface Announcement {
  readonly stored: StoredMatch;
  /** The match's players, and the application. */
  readonly audience: readonly Account[];
  /** What that account may be told or, with none, a spectator. The match is replayed only if this is called. */
  eventFor(account?: string): Promise<GameEvent>;
}

interface Hooks {
  /**
   * Follows an invitation, a join or an ending, before the match is listed and announced. It is called until all of
   * that has been done, so it must be safe to repeat. It gives the match back, as changed if it changed it.
   */
  onMilestone(context: WorkContext, match: LoadedMatch): Promise<LoadedMatch>;
  /** Is called at least once for a milestone. For any other change it may be skipped. */
  onAnnouncement(context: WorkContext, announcement: Announcement): Promise<void>;
  /** Is called in a job of the match's own, when its wake-up has come and nothing else is pending. */
  onWakeUp(context: WorkContext, match: LoadedMatch): Promise<void>;
}

type HookLoaders = { readonly [Name in keyof Hooks]?: Loader<Hooks[Name]> };

/** A feature that follows matches. */
export interface MatchFollower extends Feature, HookLoaders {}

export function hooksOf<Name extends keyof Hooks>({ features }: WorkContext, name: Name): Promise<Hooks[Name][]> {
  const followers: readonly MatchFollower[] = features;
  return loadAll<Hooks[Name]>(followers.map((follower: HookLoaders) => follower[name]));
}
