// A rating changes exactly once, with no transaction. Every input is frozen in the match. Each player's rating is then
// written together with the match's id, the match is marked as rated, and only then do the players forget the id. A
// correction goes the same way, after the ending before it.
import { endingsRated, logLengthsAtEndings, type Match, playersOf } from '../../../shared/match/match.ts';
import type { Rating } from '../../../shared/match/rating.ts';
import { type MatchState, replay } from '../../../shared/match/state.ts';
import { type Account, isPresent, readAccounts, updateAccount } from '../../platform/auth/accounts.ts';
import type { StoreContext, WorkContext } from '../../platform/feature.ts';
import type { Table } from '../../platform/store/table.ts';
import { type LoadedMatch, rereadMatch, writeMatch } from '../matches/index.ts';
import { changeBy, placesAfter, pointsBetween, ratedSeats, ratingBefore } from './changes.ts';
import { addToHistory, correctHistory, type Reached } from './history.ts';
import { rankPlayer, removeRowsOfDeleted } from './ranks.ts';

interface RatedPlayer extends Account {
  /** The endings in `ratings` that their matches have yet to mark as rated, with what each changed and led to. */
  readonly counted?: Readonly<Record<string, number>>;
  readonly reached?: Readonly<Record<string, Reached>>;
}

const nameOfEnding = ({ id }: Match, nth: number): string => (nth === 0 ? id : `${id} ${nth}`);

/** By seat. An account outlives its player's deletion. */
const playersIn = async (table: Table, match: Match): Promise<RatedPlayer[]> =>
  (await readAccounts(table, playersOf(match))).filter((account) => account !== undefined);

function freeze(player: Account, match: Match): Rating {
  const { rating, deviation, volatility, games } = ratingBefore(player, match);
  return { rating, deviation, volatility, games };
}

/**
 * Counts the next ending in one player's rating, once, and gives the points. The player is read before the ending is
 * confirmed unrated, and written only if unchanged: had another worker counted, marked and pruned it meanwhile, one of the
 * two would show it.
 */
async function count(table: Table, current: MatchState, player: Account, seat: number): Promise<number> {
  const { match } = current;
  const { kind } = match;
  const nth = endingsRated(match);
  const [name, change] = [nameOfEnding(match, nth), changeBy(current, nth, seat)];
  if (!change) return 0;
  const { counted, reached } = await updateAccount<RatedPlayer>(table, player, async (account) => {
    if (account.counted?.[name] !== undefined || !isPresent(account)) return undefined;
    if (endingsRated((await rereadMatch(table, { match })).match) > nth) return undefined;
    const after = change(account);
    return {
      ...account,
      ratings: [...account.ratings.filter((rating) => rating.kind !== kind), { ...after, kind }],
      counted: { ...account.counted, [name]: pointsBetween(ratingBefore(account, match), after) },
      reached: { ...account.reached, [name]: { rating: Math.round(after.rating), revision: account.revision } },
    };
  });
  const points = counted?.[name] ?? 0;
  const point = reached?.[name];
  if (point && nth === 0) await addToHistory(table, player.id, match, point);
  else if (point) await correctHistory(table, player.id, match, nth, placesAfter(current, nth) && points);
  return points;
}

async function nextStep(table: Table, current: MatchState, players: readonly Account[]): Promise<Match> {
  const { match } = current;
  const nth = endingsRated(match);
  const isAnnulment = placesAfter(current, nth) === null;
  const rated = (points: readonly number[]) => ({
    ratingChanges: points.map((change, seat) => (isAnnulment ? 0 : (match.ratingChanges?.[seat] ?? 0) + change)),
    ratedCorrections: nth,
    version: match.version + 1,
  });
  if (match.frozenRatings) {
    return {
      ...match,
      ...rated(await Promise.all(players.map((player, seat) => count(table, current, player, seat)))),
    };
  }
  const frozen = { ...match, frozenRatings: players.map((player) => freeze(player, match)) };
  return ratedSeats(current).length > 1 ? frozen : { ...frozen, ...rated(players.map(() => 0)) };
}

const isRated = (match: Match): boolean => endingsRated(match) === logLengthsAtEndings(match).length;

async function markRated(table: Table, loaded: LoadedMatch): Promise<LoadedMatch> {
  let { stored, current } = loaded;
  const players = isRated(stored.match) ? [] : await playersIn(table, stored.match);
  while (!isRated(stored.match)) {
    const match = await nextStep(table, current, players);
    const written = await writeMatch(table, { ...stored, match });
    stored = written ?? (await rereadMatch(table, stored));
    current = written ? { ...current, match } : replay(current.game, stored.match);
  }
  return { stored, current };
}

/** Once the match is marked as rated, its players need not remember it, and the leaderboard can follow. */
async function updateLeaderboard(context: StoreContext, match: Match): Promise<void> {
  const { table } = context;
  const names = Array.from({ length: endingsRated(match) }, (_, nth) => nameOfEnding(match, nth));
  const pruned = <Value>(notes: Readonly<Record<string, Value>> = {}) =>
    Object.fromEntries(Object.entries(notes).filter(([name]) => !names.includes(name)));
  const ranked = (await playersIn(table, match)).map(async (player) => {
    const account = await updateAccount<RatedPlayer>(table, player, (latest) => {
      const remembers = names.some((name) => latest.counted?.[name] !== undefined);
      return remembers ? { ...latest, counted: pruned(latest.counted), reached: pruned(latest.reached) } : undefined;
    });
    await rankPlayer(table, account, match.kind);
  });
  await Promise.all(ranked);
  await removeRowsOfDeleted(context, playersOf(match));
}

export async function rateMatch(context: WorkContext, loaded: LoadedMatch): Promise<LoadedMatch> {
  const { match } = loaded.current;
  if (!match.rated || !placesAfter(loaded.current, 0)) return loaded;
  const rateIt = async () => {
    const rated = await markRated(context.table, loaded);
    await updateLeaderboard(context, rated.stored.match);
    return rated;
  };
  // Games that end together would fight over a shared player's item, so they take turns. One order prevents deadlock.
  const inTurn = ([player, ...others]: readonly string[]): Promise<LoadedMatch> =>
    player === undefined ? rateIt() : context.limit(`rating ${player}`, 1, () => inTurn(others));
  return inTurn(playersOf(match).sort());
}
