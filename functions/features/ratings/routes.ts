import { playerName } from '../../../shared/match/names.ts';
import { excerpt } from '../../../shared/text.ts';
import { accountFrom, accountKey, isPresent, ratingIn } from '../../platform/auth/accounts.ts';
import { callerOf } from '../../platform/auth/caller.ts';
import type { ApiContext } from '../../platform/feature.ts';
import { Problem } from '../../platform/http/problem.ts';
import { handler } from '../../platform/http/route.ts';
import { readPage } from '../../platform/http/stored-page.ts';
import type { Item } from '../../platform/store/item.ts';
import { type IndexEntry, idIn } from '../../platform/store/layout.ts';
import { leaderboardOf } from './ranks.ts';
import { leaderboardQuery, type RankedPlayer } from './schemas.ts';

export const leaderboard = handler({ query: leaderboardQuery }, async (request, context: ApiContext) => {
  await callerOf(request, context);
  const kind = request.param('kind');
  if (!context.games.has(kind)) throw new Problem('not-found', `There is no game "${excerpt(kind)}"`);

  function show(item: Item): RankedPlayer | undefined {
    const player = accountFrom(item);
    const rated = isPresent(player) ? ratingIn(player, kind) : undefined;
    const name = playerName(player.name);
    return rated && { player: player.id, name, rating: Math.round(rated.rating), games: rated.games };
  }
  const keyOf = ({ pk }: IndexEntry) => accountKey(idIn(pk));
  const page = await readPage(context, { range: leaderboardOf(kind), keyOf, show }, request.query);
  // The index may lag behind the ratings that are shown.
  return { ...page, items: page.items.toSorted((one, other) => other.rating - one.rating) };
});
