import type { Game } from '../../../../shared/games/game.ts';
import { playersOf } from '../../../../shared/match/match.ts';
import { excerpt } from '../../../../shared/text.ts';
import { type Account, isAdmin } from '../../../platform/auth/accounts.ts';
import { identify } from '../../../platform/auth/caller.ts';
import type { ApiContext } from '../../../platform/feature.ts';
import { Problem } from '../../../platform/http/problem.ts';
import type { Request } from '../../../platform/http/request.ts';
import type { Loader } from '../../../platform/loader.ts';
import { isId } from '../../../platform/secrets.ts';
import { matchFrom, matchKey, type StoredMatch } from '../store/matches.ts';

/** The caller and a match, by default the one in the path, in one round trip. A private one does not exist for outsiders. */
export async function findMatch(
  request: Request,
  context: ApiContext,
  id = request.param('id'),
): Promise<{ caller: Account | undefined; stored: StoredMatch }> {
  const { caller, items } = await identify(request, context, isId(id) ? [matchKey(id)] : []);
  const stored = items[0] && matchFrom(items[0]);
  const isInsider = stored && caller && (isAdmin(caller) || playersOf(stored.match).includes(caller.id));
  if (!stored || (stored.match.visibility === 'private' && !isInsider)) {
    throw new Problem('not-found', `There is no game ${excerpt(id, 20)}`);
  }
  return { caller, stored };
}

export function loaderOfKind({ games }: Pick<ApiContext, 'games'>, kind: string): Loader<Game> {
  const loader = games.get(kind);
  if (loader) return loader;
  const kinds = [...games.keys()].join(', ');
  throw new Problem('invalid-request', `kind: there is no game "${excerpt(kind)}". There are ${kinds}`);
}
