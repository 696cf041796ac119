// A rating changes exactly once, with no transaction. Every input is frozen in the match. Each player's rating is then
// written together with the match's id, the match is marked as rated, and only then do the players forget the id.
import { type Match, playersOf, updatedAt } from '../../../shared/match/match.ts';
import { placesOf } from '../../../shared/match/places.ts';
import { aged, type Rating, rate, scoreAgainst, UNRATED } from '../../../shared/match/rating.ts';
import { type Account, isPresent, ratingIn, readAccounts, updateAccount } from '../../platform/auth/accounts.ts';
import type { StoreContext, WorkContext } from '../../platform/feature.ts';
import type { Table } from '../../platform/store/table.ts';
import { type LoadedMatch, rereadMatch, type StoredMatch, writeMatch } from '../matches/index.ts';
import { rankPlayer, unrankPlayer } from './ranks.ts';

interface RatedPlayer extends Account {
  /** The games in `ratings` that are not yet marked as rated, and what each changed. */
  readonly counted?: Readonly<Record<string, number>>;
}

/** By seat. An account outlives its player's deletion. */
const playersIn = async (table: Table, match: Match): Promise<RatedPlayer[]> =>
  (await readAccounts(table, playersOf(match))).filter((account) => account !== undefined);

const ratingBefore = (player: Account, match: Match): Rating =>
  aged(ratingIn(player, match.kind) ?? UNRATED, updatedAt(match));

function freeze(player: Account, match: Match): Rating {
  const { rating, deviation, volatility, games } = ratingBefore(player, match);
  return { rating, deviation, volatility, games };
}

/**
 * Counts the game in one player's rating, once. The player is read before the match is confirmed unrated, and written
 * only if unchanged: had another worker counted, marked and pruned the game meanwhile, one of the two would show it.
 */
async function count(
  table: Table,
  match: Match,
  places: readonly (number | null)[],
  player: Account,
  seat: number,
): Promise<number> {
  const { id, kind, frozenRatings } = match;
  const period = (frozenRatings ?? []).flatMap((opponent, other) => {
    const [mine, theirs] = [places[seat], places[other]];
    return mine && theirs && other !== seat ? [{ opponent, score: scoreAgainst(mine, theirs) }] : [];
  });
  if (period.length === 0) return 0;
  const { counted } = await updateAccount<RatedPlayer>(table, player, async (account) => {
    if (account.counted?.[id] !== undefined || !isPresent(account)) return undefined;
    if ((await rereadMatch(table, { match })).match.ratingChanges) return undefined;
    const before = ratingBefore(account, match);
    const after = rate(before, period);
    const playedAt = Math.max(updatedAt(match), before.playedAt ?? 0);
    return {
      ...account,
      ratings: [...account.ratings.filter((rating) => rating.kind !== kind), { ...before, ...after, kind, playedAt }],
      counted: { ...account.counted, [id]: Math.round(after.rating) - Math.round(before.rating) },
    };
  });
  return counted?.[id] ?? 0;
}

async function markRated(table: Table, loaded: LoadedMatch, places: readonly (number | null)[]): Promise<StoredMatch> {
  let { stored } = loaded;
  const players = stored.match.ratingChanges ? [] : await playersIn(table, stored.match);

  async function nextStep(match: Match): Promise<Match> {
    const rated = (ratingChanges: number[]) => ({ ratingChanges, version: match.version + 1 });
    if (match.frozenRatings) {
      const changes = players.map((player, seat) => count(table, match, places, player, seat));
      return { ...match, ...rated(await Promise.all(changes)) };
    }
    const frozen = { ...match, frozenRatings: players.map((player) => freeze(player, match)) };
    return places.filter(Boolean).length > 1 ? frozen : { ...frozen, ...rated(players.map(() => 0)) };
  }

  while (!stored.match.ratingChanges) {
    const match = await nextStep(stored.match);
    stored = (await writeMatch(table, { ...stored, match })) ?? (await rereadMatch(table, stored));
  }
  return stored;
}

/** Once the match is marked as rated, its players need not remember it, and the leaderboard can follow. */
async function updateLeaderboard(context: StoreContext, match: Match): Promise<void> {
  const { table } = context;
  const ranked = (await playersIn(table, match)).map(async (player) => {
    const account = await updateAccount<RatedPlayer>(table, player, (latest) => {
      const { [match.id]: change, ...counted } = latest.counted ?? {};
      return change === undefined ? undefined : { ...latest, counted };
    });
    const rating = ratingIn(account, match.kind);
    if (rating && isPresent(account)) await rankPlayer(table, account.id, match.kind, rating);
  });
  await Promise.all(ranked);
  // A deletion marks the player and then removes their rows. Here it is the other way round, so one sees the other.
  for (const player of await playersIn(table, match)) if (!isPresent(player)) await unrankPlayer(context, player);
}

export async function rateMatch(context: WorkContext, loaded: LoadedMatch): Promise<LoadedMatch> {
  const { match, hasMoved } = loaded.current;
  // A seat that never moved says nothing of anyone's strength.
  const places = match.rated && placesOf(loaded.current)?.map((place, seat) => (hasMoved[seat] ? place : null));
  if (!places) return loaded;
  const rateIt = async () => {
    const stored = await markRated(context.table, loaded, places);
    await updateLeaderboard(context, stored.match);
    return { stored, current: { ...loaded.current, match: stored.match } };
  };
  // Games that end together would fight over a shared player's item, so they take turns. One order prevents deadlock.
  const inTurn = ([player, ...others]: readonly string[]): Promise<LoadedMatch> =>
    player === undefined ? rateIt() : context.limit(`rating ${player}`, 1, () => inTurn(others));
  return inTurn(playersOf(match).sort());
}
