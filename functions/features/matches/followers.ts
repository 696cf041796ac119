import type { Account } from '../../platform/auth/accounts.ts';
import type { Context, Feature, StoreContext, WorkContext } from '../../platform/feature.ts';
import { type Loader, loadAll } from '../../platform/loader.ts';
import type { GameEvent } from './replies.ts';
import type { LoadedMatch, StoredMatch } from './store/matches.ts';

/** An event, to be passed on to whoever listens. */
export interface Announcement {
  /** The same each time that it is announced, so that a receiver can tell a repeat. */
  readonly id: string;
  /** The match whose spectators hear it too, if any do. */
  readonly stored?: StoredMatch;
  readonly audience: readonly Account[];
  /** What that account may be told or, with none, a spectator. It is called only if somebody listens. */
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
  /** A live move skips `onAnnouncement` unless this holds for someone in its audience. */
  hearsAnnouncements(account: Account): boolean;
  /**
   * Announces to listeners who are waiting, and gives whether all were reached. A live move calls it before it is
   * answered. If that fails, the stream tries once more, and then leaves them to read the game.
   */
  onPush(context: StoreContext, announcement: Announcement): Promise<boolean>;
  /** Is called in a job of the match's own, when its wake-up has come. */
  onWakeUp(context: WorkContext, match: LoadedMatch): Promise<void>;
  /** Is called before a player invites these others or sits down with them. It throws a `Problem` to refuse. */
  onMeeting(context: StoreContext, player: string, others: readonly string[]): Promise<void>;
}

type HookLoaders = { readonly [Name in keyof Hooks]?: Loader<Hooks[Name]> };

/** A feature that follows matches. */
export interface MatchFollower extends Feature, HookLoaders {}

export function hooksOf<Name extends keyof Hooks>({ features }: Context, name: Name): Promise<Hooks[Name][]> {
  const followers: readonly MatchFollower[] = features;
  return loadAll<Hooks[Name]>(followers.map((follower: HookLoaders) => follower[name]));
}

export async function checkMeeting(context: StoreContext, player: string, players: readonly string[]): Promise<void> {
  const others = [...new Set(players)].filter((id) => id !== player);
  if (others.length > 0) for (const hook of await hooksOf(context, 'onMeeting')) await hook(context, player, others);
}
