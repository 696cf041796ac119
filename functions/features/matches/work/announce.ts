import { logLengthsAtEndings, type Match, playersOf } from '../../../../shared/match/match.ts';
import type { MatchState } from '../../../../shared/match/state.ts';
import { excerpt, isoTime } from '../../../../shared/text.ts';
import { APPLICATION, isPresent } from '../../../platform/auth/accounts.ts';
import type { WorkContext } from '../../../platform/feature.ts';
import { type Announcement, hooksOf } from '../followers.ts';
import { LONGEST_MESSAGE, presentEvent } from '../present-event.ts';
import type { GameEvent } from '../replies.ts';
import { openMatch } from '../store/changes.ts';
import { hasEnded, type StoredMatch } from '../store/matches.ts';
import { type Accounts, readPlayers } from '../store/players.ts';

/** An announcement to accounts that are named by id. */
interface Addressed extends Omit<Announcement, 'audience'> {
  readonly to: readonly string[];
}

const audienceOf = (match: Match): string[] => [...playersOf(match), APPLICATION];

/** Everyone who may hear of these matches, in one read. */
export const readAudience = (context: WorkContext, matches: readonly Match[]): Promise<Accounts> =>
  readPlayers(context, matches.flatMap(audienceOf));

/** Sends an event by every channel that there is. The accounts are read, unless they are given. */
export async function announce(context: WorkContext, { to, ...rest }: Addressed, known?: Accounts): Promise<void> {
  const accounts = known ?? (await readPlayers(context, to));
  const audience = [...new Set(to)].map((id) => accounts.get(id)).filter(isPresent);
  await Promise.all((await hooksOf(context, 'onAnnouncement')).map((hook) => hook(context, { ...rest, audience })));
}

/** Replays the match when its first event is wanted. */
function eventsOf(context: WorkContext, match: Match, current?: MatchState): Announcement['eventFor'] {
  let opened = current && Promise.resolve(current);
  return async (account) => {
    opened ??= openMatch(context, match);
    return presentEvent(await opened, account);
  };
}

/** An ending has one id, at whichever version it is announced, and each correction has its own. */
function idOfChange(match: Match): string {
  return `${match.id}_${hasEnded(match) ? `end${logLengthsAtEndings(match).length - 1 || ''}` : match.version}`;
}

export function announceChange(
  context: WorkContext,
  { stored, current }: { stored: StoredMatch; current?: MatchState },
  accounts: Accounts,
): Promise<void> {
  const { match } = stored;
  const eventFor = eventsOf(context, match, current);
  return announce(context, { id: idOfChange(match), to: audienceOf(match), stored, eventFor }, accounts);
}

/** Tells of something in a match that is no change to it, with the usual `data`. Spectators do not hear it. */
export function announceInMatch(
  context: WorkContext,
  { match }: StoredMatch,
  { id, to, type, message }: Pick<Addressed, 'id' | 'to'> & { type: GameEvent['type']; message: string },
): Promise<void> {
  const usualEventFor = eventsOf(context, match);
  const timestamp = isoTime(context.now());
  const eventFor = async (account?: string) => ({
    type,
    timestamp,
    data: { ...(await usualEventFor(account)).data, message: excerpt(message, LONGEST_MESSAGE) },
  });
  return announce(context, { id, to, eventFor });
}
