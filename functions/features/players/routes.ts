import { faultInName } from '../../../shared/match/names.ts';
import { aged } from '../../../shared/match/rating.ts';
import {
  type Account,
  isAdmin,
  isPresent,
  newAccount,
  readAccounts,
  updateAccount,
} from '../../platform/auth/accounts.ts';
import { identify, ownPlayer, playerInPath } from '../../platform/auth/caller.ts';
import type { ApiContext } from '../../platform/feature.ts';
import { Problem, unauthenticated } from '../../platform/http/problem.ts';
import { empty, json } from '../../platform/http/reply.ts';
import { handler } from '../../platform/http/route.ts';
import { hashOf, newId, newToken } from '../../platform/secrets.ts';
import { continueDeletion } from './deletion.ts';
import { claimExternalId, holderOf, releaseExternalId } from './external-ids.ts';
import { type CreatedPlayer, newPlayer, type Player, type RenewedToken } from './schemas.ts';

function presentPlayer({ id, name, ratings }: Account, now: number): Player {
  const shown = ratings
    .map((rating) => aged(rating, now))
    .map(({ kind, rating, deviation, games }) => [
      kind,
      { rating: Math.round(rating), deviation: Math.round(deviation), games },
    ]);
  return { id, name, ratings: Object.fromEntries(shown) };
}

function checkSignUp({ settings }: ApiContext, caller: Account | undefined, externalId: string | undefined): void {
  if (isAdmin(caller) || (settings.SIGNUP === 'open' && externalId === undefined)) return;
  const detail = `Only the admin key may ${settings.SIGNUP === 'open' ? 'set an externalId' : 'create players here'}`;
  throw caller || settings.SIGNUP === 'open' ? new Problem('forbidden', detail) : unauthenticated(detail);
}

/** Only a new player's name is checked, so a repeated external id finds its player whatever they are called. */
function unwritten(id: string, name: string, externalId: string | null): Account {
  const fault = faultInName(name);
  if (fault) throw new Problem('invalid-request', `name: ${fault}`);
  return { ...newAccount(id, name), externalId };
}

/** The id is claimed first and the player written second, so a repeat finishes what a failed request began. */
async function accountFor({ table }: ApiContext, name: string, externalId: string): Promise<Account> {
  for (;;) {
    const holder = await holderOf(table, externalId);
    if (holder === undefined) {
      const account = unwritten(newId(), name, externalId);
      if (await claimExternalId(table, externalId, account.id)) return account;
    } else {
      const [account = unwritten(holder, name, externalId)] = await readAccounts(table, [holder]);
      if (isPresent(account)) return account;
      await releaseExternalId(table, externalId, holder);
    }
  }
}

export const createPlayer = handler({ body: newPlayer }, async (request, context: ApiContext) => {
  const { name, externalId } = request.body;
  checkSignUp(context, (await identify(request, context)).caller, externalId);
  const found = externalId === undefined ? unwritten(newId(), name, null) : await accountFor(context, name, externalId);
  const token = newToken(found.id);
  const tokenHash = hashOf(token);
  const player = await updateAccount(context.table, found, (it) =>
    it.revision === 0 ? { ...it, tokenHash } : undefined,
  );
  const shown: CreatedPlayer = { ...presentPlayer(player, context.now()), externalId };
  return player.tokenHash === tokenHash ? json({ ...shown, token }) : json(shown, { status: 200 });
});

export const getPlayer = handler({}, async (request, context: ApiContext): Promise<Player> => {
  const { caller, player } = await playerInPath(request, context);
  return { ...presentPlayer(player, context.now()), externalId: (isAdmin(caller) && player.externalId) || undefined };
});

export const renewToken = handler({}, async (request, context: ApiContext): Promise<RenewedToken> => {
  const { player } = await ownPlayer(request, context);
  const token = newToken(player.id);
  const tokenHash = hashOf(token);
  await updateAccount(context.table, player, (account) => {
    if (account.tokenHash === tokenHash) return undefined;
    if (account.tokenHash === player.tokenHash)
      return { ...account, tokenHash, tokenVersion: account.tokenVersion + 1 };
    throw unauthenticated('The token was replaced by another request a moment ago');
  });
  return { token };
});

export const deletePlayer = handler({}, async (request, context: ApiContext) => {
  const { player } = await ownPlayer(request, context);
  const leaving = await updateAccount(context.table, player, (account) =>
    account.presence === 'here' ? { ...account, name: '', tokenHash: null, presence: 'leaving' } : undefined,
  );
  await continueDeletion(context, leaving);
  return empty(204);
});
