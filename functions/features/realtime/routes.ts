import { LIMITS } from '../../../shared/limits.ts';
import { isoTime } from '../../../shared/text.ts';
import type { Account } from '../../platform/auth/accounts.ts';
import { callerOf } from '../../platform/auth/caller.ts';
import { sessionWith } from '../../platform/auth/sessions.ts';
import type { ApiContext } from '../../platform/feature.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Request } from '../../platform/http/request.ts';
import { handler } from '../../platform/http/route.ts';
import { setting } from '../../platform/runtime.ts';
import { findMatch } from '../matches/index.ts';
import { newTicket, type Ticket } from './schemas.ts';
import { BY_ADMIN, socketsOf } from './sockets.ts';
import { markWatched, readSpectators } from './spectators.ts';
import { issueTicket, type Subscription, TICKET_MS } from './tickets.ts';

function heldBy(caller: Account, { credentials }: Request): Subscription {
  const { id: account, tokenHash, tokenVersion } = caller;
  const session = sessionWith(caller, credentials.token);
  if (session?.tokenHash === tokenHash) return { account, tokenHash };
  return { account, tokenVersion, session: session?.id ?? BY_ADMIN };
}

async function toOwnGames(request: Request, context: ApiContext): Promise<Subscription> {
  const caller = await callerOf(request, context);
  if (socketsOf(caller, context.now()).length < LIMITS.socketsPerPlayer) return heldBy(caller, request);
  throw new Problem('limit-reached', `You have ${LIMITS.socketsPerPlayer} sockets open, which is the limit`);
}

async function toWatchedGame(request: Request, context: ApiContext, game: string): Promise<Subscription> {
  const { table, now } = context;
  const { caller, stored } = await findMatch(request, context, game);
  if ((await readSpectators(table, game, now())).length >= LIMITS.spectatorsPerGame) {
    throw new Problem(
      'limit-reached',
      `This game has ${LIMITS.spectatorsPerGame} spectators' sockets, which is the limit`,
    );
  }
  await markWatched(table, stored, now() + TICKET_MS);
  return { game, ...(caller && stored.match.visibility === 'private' && heldBy(caller, request)) };
}

export const createSocketTicket = handler(
  { body: newTicket },
  async (request, context: ApiContext): Promise<Ticket> => {
    const { game } = request.body;
    const subscription = await (game === undefined
      ? toOwnGames(request, context)
      : toWatchedGame(request, context, game));
    const expiresAt = context.now() + TICKET_MS;
    const ticket = await issueTicket(context.table, subscription, expiresAt);
    return { url: `${setting(context, 'SOCKET_URL')}?ticket=${ticket}`, expiresAt: isoTime(expiresAt) };
  },
);
