import { LIMITS } from '../../../shared/limits.ts';
import { isInRange } from '../../../shared/match/match.ts';
import { isOver } from '../../../shared/match/state.ts';
import { accountKey, isPresent } from '../../platform/auth/accounts.ts';
import type { StoreContext } from '../../platform/feature.ts';
import { Problem } from '../../platform/http/problem.ts';
import { contain } from '../../platform/store/errors.ts';
import { checkMeeting, checkQuota, joinerOf, type LoadedMatch, readPlayers } from '../matches/index.ts';
import { isHost, type PlacedSeek, type Seek } from './pool.ts';
import { isWaiting, type OpenSeek } from './survey.ts';

/** Whether neither has blocked the other. */
async function mayMeet(context: StoreContext, one: string, other: string): Promise<boolean> {
  try {
    await checkMeeting(context, one, [other]);
    await checkMeeting(context, other, [one]);
    return true;
  } catch (error) {
    if (!(error instanceof Problem)) contain(context, accountKey(other), error);
    return false;
  }
}

/** Whether its game is yet to be created or is known to be at this stage. */
const gameIs = ({ match }: OpenSeek, isAtStage: (match: LoadedMatch) => boolean): boolean =>
  match === undefined || (match !== null && isAtStage(match));

/** The hosts whose other seat is neither taken nor promised. */
function freeHosts(open: readonly OpenSeek[]): PlacedSeek[] {
  const isPromised = (host: PlacedSeek) =>
    open.some(({ seek }) => seek.game === host.id && seek.player !== host.player);
  const waiting = open.filter((each) => gameIs(each, isWaiting)).map(({ seek }) => seek);
  return waiting.filter((seek) => isHost(seek) && !isPromised(seek));
}

/** Of the hosts who suit a seek, the one who has waited longest. */
async function findHost(
  context: StoreContext,
  kind: string,
  hosts: readonly PlacedSeek[],
  seek: Seek,
): Promise<PlacedSeek | undefined> {
  const willing = hosts.filter((host) => isInRange(seek.rating, host.ratingRange));
  const players = willing.map(({ player }) => player);
  const accounts = await readPlayers(context, players);
  for (const host of willing) {
    const account = accounts.get(host.player);
    if (!isPresent(account) || account.suspended) continue;
    const isWanted = isInRange(joinerOf(account, kind).rating, seek.ratingRange);
    if (isWanted && (await mayMeet(context, seek.player, host.player))) return host;
  }
  return undefined;
}

/** A seek goes where its player is going already, or else to a host, or else becomes one. */
export async function place(
  context: StoreContext,
  kind: string,
  open: readonly OpenSeek[],
  seek: Seek,
): Promise<PlacedSeek> {
  const earlier = open.find(
    (each) => each.seek.player === seek.player && gameIs(each, ({ current }) => !isOver(current)),
  );
  if (earlier) return { ...earlier.seek, id: seek.id };
  const hosts = freeHosts(open);
  const [host] = await Promise.all([
    findHost(context, kind, hosts, seek),
    checkQuota(context.table, seek.player, 'joined'),
  ]);
  if (host || hosts.length < LIMITS.seeksPerTerms) return { ...seek, game: host?.id ?? seek.id };
  throw new Problem(
    'limit-reached',
    `${hosts.length} players are waiting on these terms, which is the limit, and none suits you. Widen your range, or try other terms`,
  );
}
