import type { History, Viewer } from '../../../shared/games/game.ts';
import { type Match, playersOf } from '../../../shared/match/match.ts';
import { shownName } from '../../../shared/match/names.ts';
import { UNRATED } from '../../../shared/match/rating.ts';
import type { MatchState } from '../../../shared/match/state.ts';
import { ratingIn } from '../../platform/auth/accounts.ts';
import type { StoreContext } from '../../platform/feature.ts';
import { readPlayers } from './store/players.ts';

/** The ratings that a match was rated from or, while it runs, its players' present ones. */
async function ratingsOf(context: StoreContext, match: Match, isAborted: boolean): Promise<(number | null)[] | null> {
  if (!match.rated || isAborted) return null;
  if (match.frozenRatings) return match.frozenRatings.map(({ rating }) => Math.round(rating));
  const players = await readPlayers(context, playersOf(match));
  return match.seats.map(({ player }) => {
    const account = players.get(player ?? '');
    return account ? Math.round((ratingIn(account, match.kind) ?? UNRATED).rating) : null;
  });
}

/** The match in its game's own format, such as PGN, if it has one. */
export async function recordOf(
  context: StoreContext,
  current: MatchState,
  viewer: Viewer,
  event?: History['event'],
): Promise<string | undefined> {
  const { game, match, steps, result, status } = current;
  const aborted = status === 'aborted';
  return game.record?.write(
    {
      start: game.start(match.setup, match.seats.length),
      steps,
      names: match.seats.map(shownName),
      result,
      aborted,
      createdAt: new Date(match.createdAt),
      clock: match.clock,
      ratings: await ratingsOf(context, match, aborted),
      event,
    },
    viewer,
  );
}
