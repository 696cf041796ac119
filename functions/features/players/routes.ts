import { excerpt } from '../../../shared/text.ts';
import { type Account, isAdmin, updateAccount } from '../../platform/auth/accounts.ts';
import { checkStillSignedIn, identify, ownPlayer, playerInPath } from '../../platform/auth/caller.ts';
import type { ApiContext } from '../../platform/feature.ts';
import { Problem, unauthenticated } from '../../platform/http/problem.ts';
import { empty, json } from '../../platform/http/reply.ts';
import { handler } from '../../platform/http/route.ts';
import { hashOf, newId, newToken } from '../../platform/secrets.ts';
import { changePlayer } from './changes.ts';
import { accountFor, checkName, unwritten } from './creation.ts';
import { beginDeletion, continueDeletion } from './deletion.ts';
import { presentPlayer } from './present.ts';
import {
  type CreatedPlayer,
  newPlayer,
  type Player,
  type PlayerChanges,
  playerChanges,
  type RenewedToken,
} from './schemas.ts';

function checkSignUp({ settings }: ApiContext, caller: Account | undefined, externalId: string | undefined): void {
  if (isAdmin(caller) || (settings.SIGNUP === 'open' && externalId === undefined)) return;
  if (settings.SIGNUP === 'open') throw new Problem('forbidden', 'Only the admin key may set an externalId');
  const otherWay = settings.SIGNUP === 'oidc' ? '. Anyone else sends an ID token to POST /v1/sessions' : '';
  const detail = `Only the admin key may create players here${otherWay}`;
  throw caller ? new Problem('forbidden', detail) : unauthenticated(detail);
}

export const createPlayer = handler({ body: newPlayer }, async (request, context: ApiContext) => {
  const { name, externalId } = request.body;
  const { caller } = await identify(request, context);
  checkSignUp(context, caller, externalId);
  const found =
    externalId === undefined ? unwritten(newId(), name, null) : await accountFor(context.table, name, externalId);
  const token = newToken(found.id);
  const tokenHash = hashOf(token);
  const player = await updateAccount(context.table, found, (it) =>
    it.revision === 0 ? { ...it, tokenHash, tokenIssuedAt: context.now() } : undefined,
  );
  const shown: CreatedPlayer = presentPlayer(player, caller && isAdmin(caller) ? caller : player, context.now());
  return player.tokenHash === tokenHash ? json({ ...shown, token }) : json(shown, { status: 200 });
});

export const getPlayer = handler({}, async (request, context: ApiContext): Promise<Player> => {
  const { caller, player } = await playerInPath(request, context);
  return presentPlayer(player, caller, context.now());
});

function checkChanges({ games }: ApiContext, caller: Account, { name, suspended, ratings }: PlayerChanges): void {
  if (!isAdmin(caller) && (suspended !== undefined || ratings !== undefined)) {
    throw new Problem('forbidden', 'Only the admin key may suspend a player or set their ratings');
  }
  if (name !== undefined) checkName(name);
  const unknown = Object.keys(ratings ?? {}).find((kind) => !games.has(kind));
  if (unknown === undefined) return;
  const kinds = [...games.keys()].join(', ');
  throw new Problem('invalid-request', `ratings: there is no game "${excerpt(unknown)}". There are ${kinds}`);
}

export const updatePlayer = handler({ body: playerChanges }, async (request, context: ApiContext): Promise<Player> => {
  const { caller, player } = await ownPlayer(request, context);
  checkChanges(context, caller, request.body);
  const isEmpty = Object.keys(request.body).length === 0;
  return presentPlayer(isEmpty ? player : await changePlayer(context, player, request.body), caller, context.now());
});

export const renewToken = handler({}, async (request, context: ApiContext): Promise<RenewedToken> => {
  const { player } = await ownPlayer(request, context);
  const token = newToken(player.id);
  const tokenHash = hashOf(token);
  await updateAccount(context.table, player, (account) => {
    if (account.tokenHash === tokenHash) return undefined;
    const { tokenVersion } = account;
    if (tokenVersion !== player.tokenVersion)
      throw unauthenticated('The token was replaced by another request a moment ago');
    checkStillSignedIn(request, account);
    return { ...account, tokenHash, tokenIssuedAt: context.now(), tokenVersion: tokenVersion + 1, sessions: undefined };
  });
  return { token };
});

export const deletePlayer = handler({}, async (request, context: ApiContext) => {
  const { player } = await ownPlayer(request, context);
  await continueDeletion(context, await beginDeletion(context, player));
  return empty(204);
});
