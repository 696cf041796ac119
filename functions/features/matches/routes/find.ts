import type { Game } from '../../../../shared/games/game.ts';
import { playersOf } from '../../../../shared/match/match.ts';
import { excerpt } from '../../../../shared/text.ts';
import { type Account, accountKey, isAdmin } from '../../../platform/auth/accounts.ts';
import { identify } from '../../../platform/auth/caller.ts';
import type { ApiContext } from '../../../platform/feature.ts';
import { Problem } from '../../../platform/http/problem.ts';
import type { Request } from '../../../platform/http/request.ts';
import type { Loader } from '../../../platform/loader.ts';
import { isId } from '../../../platform/secrets.ts';
import type { Item } from '../../../platform/store/item.ts';
import { audienceOf, rememberedAudience } from '../store/audience.ts';
import { matchFrom, matchKey, type StoredMatch } from '../store/matches.ts';
import { type Accounts, accountsIn } from '../store/players.ts';

interface Found {
  readonly caller: Account | undefined;
  readonly stored: StoredMatch;
}

export interface FoundToChange extends Found {
  /** The match's audience, if this instance knew who that is. */
  readonly accounts?: Accounts;
}

/** A private match does not exist for outsiders. */
function visibleIn(item: Item | undefined, id: string, caller: Account | undefined): StoredMatch {
  const stored = item && matchFrom(item);
  const isInsider = stored && caller && (isAdmin(caller) || playersOf(stored.match).includes(caller.id));
  if (stored && (stored.match.visibility !== 'private' || isInsider)) return stored;
  throw new Problem('not-found', `There is no game ${excerpt(id, 20)}`);
}

/** The caller and a match, by default the one in the path, in one round trip. */
export async function findMatch(request: Request, context: ApiContext, id = request.param('id')): Promise<Found> {
  const { caller, items } = await identify(request, context, isId(id) ? [matchKey(id)] : []);
  return { caller, stored: visibleIn(items[0], id, caller) };
}

export async function findMatchToChange(request: Request, context: ApiContext): Promise<FoundToChange> {
  const id = request.param('id');
  const audience = rememberedAudience(context.table, id);
  const { caller, items } = await identify(
    request,
    context,
    isId(id) ? [matchKey(id), ...audience.map(accountKey)] : [],
  );
  const stored = visibleIn(items[0], id, caller);
  const isWhole = audienceOf(stored.match).every((account) => audience.includes(account));
  return { caller, stored, accounts: isWhole ? accountsIn(context, items.slice(1)) : undefined };
}

export function loaderOfKind({ games }: Pick<ApiContext, 'games'>, kind: string): Loader<Game> {
  const loader = games.get(kind);
  if (loader) return loader;
  const kinds = [...games.keys()].join(', ');
  throw new Problem('invalid-request', `kind: there is no game "${excerpt(kind)}". There are ${kinds}`);
}
