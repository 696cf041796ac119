import { playersOf } from '../../shared/match/match.ts';
import { rate, scoreOf, UNRATED } from '../../shared/match/rating.ts';
import type { MatchState } from '../../shared/match/state.ts';
import { type Account, isPresent, ratingIn, readAccounts, updateAccount } from '../store/accounts.ts';
import type { Current, Store } from '../store/changes.ts';
import { listRating } from '../store/lists.ts';
import { rereadMatch, writeMatch } from '../store/matches.ts';

export const isRatable = ({ match, status }: MatchState): boolean => match.rated && status === 'finished';

async function playersIn({ table }: Store, { match }: MatchState): Promise<Account[]> {
  return (await readAccounts(table, playersOf(match))) as Account[];
}

/**
 * Counts the game in one player's rating, once. The player is read before the match is confirmed unrated, and written
 * only if unchanged: had another worker counted, marked and pruned the game meanwhile, one of the two would show it.
 */
async function count(store: Store, { filed, standing }: Current, player: Account, seat: number): Promise<number> {
  const { id, kind, frozenRatings } = filed.match;
  const counted = await updateAccount(store.table, player, async (account) => {
    if (id in account.counted || !isPresent(account)) return undefined;
    if ((await rereadMatch(store.table, filed)).match.ratingChanges) return undefined;
    const before = ratingIn(account, kind) ?? UNRATED;
    const after = rate(before, [{ opponent: frozenRatings![1 - seat]!, score: scoreOf(standing.result!, seat) }]);
    return {
      ...account,
      ratings: [...account.ratings.filter((rating) => rating.kind !== kind), { ...after, kind }],
      counted: { ...account.counted, [id]: Math.round(after.rating) - Math.round(before.rating) },
    };
  });
  return counted.counted[id] ?? 0;
}

/** Takes an unrated game one write nearer to being rated. The caller reads it again, whether or not the write held. */
export async function advanceRating(store: Store, current: Current): Promise<void> {
  const { filed, standing } = current;
  const { match } = filed;
  const players = await playersIn(store, standing);
  if (!match.frozenRatings) {
    const frozenRatings = players.map((player) => {
      const { rating, deviation, volatility, games } = ratingIn(player, match.kind) ?? UNRATED;
      return { rating, deviation, volatility, games };
    });
    await writeMatch(store.table, { ...filed, match: { ...match, frozenRatings } });
    return;
  }
  const ratingChanges = await Promise.all(players.map((player, seat) => count(store, current, player, seat)));
  await writeMatch(store.table, { ...filed, match: { ...match, ratingChanges, version: match.version + 1 } });
}

/** Once the match is marked as rated, its players need not remember it, and the leaderboard can follow. */
export async function concludeRating(store: Store, standing: MatchState): Promise<void> {
  const { id, kind } = standing.match;
  const conclude = async (player: Account) => {
    const account = await updateAccount(store.table, player, (latest) => {
      const { [id]: change, ...counted } = latest.counted;
      return change === undefined ? undefined : { ...latest, counted };
    });
    const rating = ratingIn(account, kind);
    if (rating && isPresent(account)) await listRating(store.table, account.id, kind, rating);
  };
  await Promise.all((await playersIn(store, standing)).map(conclude));
}
