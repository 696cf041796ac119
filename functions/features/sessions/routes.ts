import { LIMITS } from '../../../shared/limits.ts';
import { excerpt, isoTime } from '../../../shared/text.ts';
import { type Account, type Session, updateAccount } from '../../platform/auth/accounts.ts';
import { asPlayer, callerOf, checkStillSignedIn } from '../../platform/auth/caller.ts';
import { sessionsOf, sessionWith } from '../../platform/auth/sessions.ts';
import type { ApiContext } from '../../platform/feature.ts';
import { mapPage, pageOf } from '../../platform/http/paging.ts';
import { Problem } from '../../platform/http/problem.ts';
import { empty } from '../../platform/http/reply.ts';
import type { Request } from '../../platform/http/request.ts';
import { handler } from '../../platform/http/route.ts';
import { hashOf, newId, newToken } from '../../platform/secrets.ts';
import { type CreatedSession, newSession, type SessionReply, sessionsQuery } from './schemas.ts';

const callingPlayer = async (request: Request, context: ApiContext): Promise<Account> =>
  asPlayer(await callerOf(request, context));

async function playerSigningIn(request: Request, context: ApiContext, idToken: string | undefined): Promise<Account> {
  if (idToken === undefined) return callingPlayer(request, context);
  const { token, actAs } = request.credentials;
  if (token === undefined && actAs === undefined)
    return (await import('./sign-in.ts')).playerOfIdToken(context, idToken);
  throw new Problem('invalid-request', 'idToken: send it with no bearer token and no Act-As');
}

/** If the player has too many, the oldest gives way that is neither the sign-up token nor the caller's. */
function withSession(player: Account, added: Session, callers: Session | undefined): Account {
  const { sessions = [] } = player;
  const isFull = sessionsOf(player).length >= LIMITS.sessionsPerPlayer;
  const oldest = isFull ? sessions.find(({ id }) => id !== callers?.id) : undefined;
  return { ...player, sessions: [...sessions.filter((session) => session !== oldest), added] };
}

function withoutSession(player: Account, ended: Session): Account {
  if (ended.tokenHash === player.tokenHash) return { ...player, tokenHash: null, tokenIssuedAt: undefined };
  return { ...player, sessions: player.sessions?.filter(({ id }) => id !== ended.id) };
}

const has = (player: Account, session: Session): boolean => sessionsOf(player).some(({ id }) => id === session.id);

export const createSession = handler(
  { body: newSession },
  async (request, context: ApiContext): Promise<CreatedSession> => {
    const { idToken, label } = request.body;
    const player = await playerSigningIn(request, context, idToken);
    const token = newToken(player.id);
    const session = { id: newId(), tokenHash: hashOf(token), label, createdAt: context.now() };
    await updateAccount(context.table, player, (account) => {
      if (has(account, session)) return undefined;
      checkStillSignedIn(request, account);
      return withSession(account, session, sessionWith(account, request.credentials.token));
    });
    return { id: session.id, token, player: player.id };
  },
);

export const listSessions = handler({ query: sessionsQuery }, async (request, context: ApiContext) => {
  const player = await callingPlayer(request, context);
  const current = sessionWith(player, request.credentials.token);
  const show = ({ id, label, createdAt, tokenHash }: Session): SessionReply => ({
    id,
    label: label ?? null,
    createdAt: createdAt === undefined ? null : isoTime(createdAt),
    current: id === current?.id,
    signUp: tokenHash === player.tokenHash,
  });
  return mapPage(pageOf(sessionsOf(player), request.query), show);
});

export const endSession = handler({}, async (request, context: ApiContext) => {
  const [player, id] = [await callingPlayer(request, context), request.param('id')];
  const session =
    id === 'current'
      ? sessionWith(player, request.credentials.token)
      : sessionsOf(player).find((each) => each.id === id);
  if (!session) throw new Problem('not-found', `You have no session ${excerpt(id, 20)}`);
  await updateAccount(context.table, player, (account) => {
    if (!has(account, session)) return undefined;
    checkStillSignedIn(request, account);
    return withoutSession(account, session);
  });
  return empty(204);
});
