import { excerpt } from '../../../shared/text.ts';
import type { ApiContext } from '../feature.ts';
import { Problem, tokenRequired, unauthenticated } from '../http/problem.ts';
import type { Credentials, Request } from '../http/request.ts';
import { isId, ownerOfToken } from '../secrets.ts';
import type { Item } from '../store/item.ts';
import type { Key } from '../store/layout.ts';
import {
  type Account,
  APPLICATION,
  accountFrom,
  accountKey,
  isAdmin,
  isPresent,
  newAccount,
  updateAccount,
} from './accounts.ts';
import { holdsToken } from './sessions.ts';

export const noSuchPlayer = (id: string): Problem => new Problem('not-found', `There is no player ${excerpt(id, 20)}`);
const badToken = (): Problem =>
  unauthenticated('The token is not valid. It may have been signed out, or replaced by a newer one');
const cannotActAs = (): Problem => new Problem('forbidden', 'Only the admin key may use Act-As');

export function refuseIfSuspended(player: Account | undefined): void {
  if (!player?.suspended) return;
  throw new Problem('suspended', 'This player is suspended, and may only read, resign, sign in and out, and leave');
}

/** Whose account the credentials claim, and whether that is yet to be proved by a player's token. */
async function claimOf({ token, actAs }: Credentials, context: ApiContext): Promise<{ id?: string; token?: string }> {
  if (token === undefined) {
    if (actAs !== undefined) throw cannotActAs();
    return {};
  }
  const owner = ownerOfToken(token);
  if (owner) return { id: owner, token };
  if (!(await context.isAdminKey(token))) throw badToken();
  if (actAs !== undefined && !isId(actAs)) throw noSuchPlayer(actAs);
  return { id: actAs ?? APPLICATION };
}

/** Finds out who is calling, and reads any other items in the same round trip. The admin with Act-As is that player. */
export async function identify(
  { credentials, whileSuspended }: Request,
  context: ApiContext,
  others: readonly Key[] = [],
): Promise<{ caller: Account | undefined; items: (Item | undefined)[] }> {
  const { id, token } = await claimOf(credentials, context);
  if (id === undefined) return { caller: undefined, items: await context.table.get(others) };
  const [item, ...items] = await context.table.get([accountKey(id), ...others]);
  const account = item && accountFrom(item);

  if (token !== undefined) {
    if (!holdsToken(account, token)) throw badToken();
    if (credentials.actAs !== undefined) throw cannotActAs();
    context.admit(id);
  }
  if (isPresent(account)) {
    if (!whileSuspended) refuseIfSuspended(account);
    return { caller: account, items };
  }
  if (id !== APPLICATION) throw noSuchPlayer(id);
  const application = await updateAccount(context.table, newAccount(id), (it) => (it.revision === 0 ? it : undefined));
  return { caller: application, items };
}

/** For a change to a player's tokens that lost a race: a token that was ended meanwhile must not bring in another. */
export function checkStillSignedIn({ credentials: { token } }: Request, player: Account): void {
  if (token !== undefined && ownerOfToken(token) && !holdsToken(player, token)) throw badToken();
  if (player.presence !== 'here') throw noSuchPlayer(player.id);
}

export function signedIn(caller: Account | undefined): Account {
  if (!caller) throw tokenRequired();
  return caller;
}

export function asPlayer(caller: Account | undefined): Account {
  if (!isAdmin(caller)) return signedIn(caller);
  throw new Problem('forbidden', 'The admin key is not a player: add the header "Act-As: PLAYER_ID"');
}

export const callerOf = async (request: Request, context: ApiContext): Promise<Account> =>
  signedIn((await identify(request, context)).caller);

/** The caller and the player in the path, where `me` is the caller. */
export async function playerInPath(
  request: Request,
  context: ApiContext,
): Promise<{ caller: Account; player: Account }> {
  const id = request.param('id');
  const { caller, items } = await identify(request, context, isId(id) ? [accountKey(id)] : []);
  const player = id === 'me' ? asPlayer(caller) : items[0] && accountFrom(items[0]);
  if (!isPresent(player)) throw noSuchPlayer(id);
  return { caller: signedIn(caller), player };
}

/** The same, for a route that is only for that player and the application. */
export async function ownPlayer(request: Request, context: ApiContext): Promise<{ caller: Account; player: Account }> {
  const { caller, player } = await playerInPath(request, context);
  if (caller.id === player.id || isAdmin(caller)) return { caller, player };
  throw new Problem('forbidden', 'This is only for that player and the admin key');
}
