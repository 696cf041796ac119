import { logLengthsAtEndings, type Match } from '../../../../shared/match/match.ts';
import type { MatchState } from '../../../../shared/match/state.ts';
import { excerpt, isoTime } from '../../../../shared/text.ts';
import { isPresent } from '../../../platform/auth/accounts.ts';
import type { StoreContext, WorkContext } from '../../../platform/feature.ts';
import { type Announcement, hooksOf } from '../followers.ts';
import { LONGEST_MESSAGE, presentEvent } from '../present-event.ts';
import type { GameEvent } from '../replies.ts';
import { audienceOf } from '../store/audience.ts';
import { openMatch } from '../store/changes.ts';
import { hasEnded, isPushed, type StoredMatch } from '../store/matches.ts';
import { type Accounts, readPlayers } from '../store/players.ts';

/** An announcement to accounts that are named by id. */
interface Addressed extends Omit<Announcement, 'audience'> {
  readonly to: readonly string[];
}

/** Everyone who may hear of these matches, in one read. */
export const readAudience = (context: WorkContext, matches: readonly Match[]): Promise<Accounts> =>
  readPlayers(context, matches.flatMap(audienceOf));

const withAudience = ({ to, ...rest }: Addressed, accounts: Accounts): Announcement => ({
  ...rest,
  audience: [...new Set(to)].map((id) => accounts.get(id)).filter(isPresent),
});

async function push(context: StoreContext, announcement: Announcement): Promise<boolean> {
  const reached = await Promise.all((await hooksOf(context, 'onPush')).map((hook) => hook(context, announcement)));
  return reached.every(Boolean);
}

async function send(context: WorkContext, announcement: Announcement): Promise<void> {
  await Promise.all((await hooksOf(context, 'onAnnouncement')).map((hook) => hook(context, announcement)));
}

/** Sends an event by every channel that there is. The accounts are read, unless they are given. */
export async function announce(context: WorkContext, addressed: Addressed, known?: Accounts): Promise<void> {
  const announcement = withAudience(addressed, known ?? (await readPlayers(context, addressed.to)));
  await Promise.all([push(context, announcement), send(context, announcement)]);
}

/** Replays the match when its first event is wanted. */
function eventsOf(context: StoreContext, match: Match, current?: MatchState): Announcement['eventFor'] {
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

type Changed = { readonly stored: StoredMatch; readonly current?: MatchState };

function ofChange(context: StoreContext, { stored, current }: Changed): Addressed {
  const { match } = stored;
  return { id: idOfChange(match), to: audienceOf(match), stored, eventFor: eventsOf(context, match, current) };
}

/** Whether everyone was reached. */
export const pushChange = (context: StoreContext, changed: Changed, accounts: Accounts): Promise<boolean> =>
  push(context, withAudience(ofChange(context, changed), accounts));

export function announceChange(context: WorkContext, changed: Changed, accounts: Accounts): Promise<void> {
  const addressed = ofChange(context, changed);
  const isPushedAlready = isPushed(changed.stored.attributes);
  return isPushedAlready ? send(context, withAudience(addressed, accounts)) : announce(context, addressed, accounts);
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
