import { playerName } from '../../../shared/match/names.ts';
import { excerpt } from '../../../shared/text.ts';
import { accountFrom, accountKey } from '../../platform/auth/accounts.ts';
import { callerOf, playerInPath } from '../../platform/auth/caller.ts';
import type { ApiContext } from '../../platform/feature.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Request } from '../../platform/http/request.ts';
import { handler } from '../../platform/http/route.ts';
import { readPage } from '../../platform/http/stored-page.ts';
import type { Item } from '../../platform/store/item.ts';
import { type IndexEntry, idIn } from '../../platform/store/layout.ts';
import { historyOf, pastRatingFrom } from './history.ts';
import { leaderboardOf, rankedRating } from './ranks.ts';
import { type RankedPlayer, ratingsQuery } from './schemas.ts';

function kindInPath(request: Request, { games }: ApiContext): string {
  const kind = request.param('kind');
  if (!games.has(kind)) throw new Problem('not-found', `There is no game "${excerpt(kind)}"`);
  return kind;
}

export const leaderboard = handler({ query: ratingsQuery }, async (request, context: ApiContext) => {
  await callerOf(request, context);
  const kind = kindInPath(request, context);

  function show(item: Item): RankedPlayer | undefined {
    const player = accountFrom(item);
    const rated = rankedRating(player, kind);
    const name = playerName(player.name);
    return rated && { player: player.id, name, rating: Math.round(rated.rating), games: rated.games };
  }
  const keyOf = ({ pk }: IndexEntry) => accountKey(idIn(pk));
  const page = await readPage(context, { range: leaderboardOf(kind), keyOf, show }, request.query);
  // The index may lag behind the ratings that are shown.
  return { ...page, items: page.items.toSorted((one, other) => other.rating - one.rating) };
});

export const ratingHistory = handler({ query: ratingsQuery }, async (request, context: ApiContext) => {
  const { player } = await playerInPath(request, context);
  const range = historyOf(player.id, kindInPath(request, context));
  return readPage(context, { range, keyOf: (row) => row, show: pastRatingFrom }, request.query);
});
