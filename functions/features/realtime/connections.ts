import type { APIGatewayProxyWebsocketEventV2 } from 'aws-lambda';
import { LIMITS } from '../../../shared/limits.ts';
import { type Account, isPresent, readAccounts } from '../../platform/auth/accounts.ts';
import type { Runtime } from '../../platform/runtime.ts';
import { Table } from '../../platform/store/table.ts';
import { forgetSockets, isAuthorised, type Socket, socketsOf, updateSockets, without } from './sockets.ts';
import { type Spectator, updateSpectators } from './spectators.ts';
import { forgetConnection, redeemTicket, type Subscription, subscriptionOf } from './tickets.ts';

export type SocketEvent = APIGatewayProxyWebsocketEventV2 & { queryStringParameters?: Record<string, string> };

const [OK, UNAUTHENTICATED, TOO_MANY] = [200, 401, 429];

const accountOf = async (table: Table, { account }: Subscription): Promise<Account | undefined> =>
  (await readAccounts(table, account === undefined ? [] : [account]))[0];

const isStillHeld = (ticket: Subscription, owner: Account): boolean =>
  ticket.session === undefined ? owner.tokenHash === (ticket.tokenHash ?? null) : isAuthorised(ticket, owner);

async function connect(table: Table, id: string, ticket: string | undefined, now: number): Promise<number> {
  const subscription = ticket === undefined ? undefined : await redeemTicket(table, ticket, id, now);
  if (!subscription) return UNAUTHENTICATED;
  const { game, account, session } = subscription;
  const owner = await accountOf(table, subscription);
  if (account !== undefined && !(isPresent(owner) && isStillHeld(subscription, owner))) return UNAUTHENTICATED;

  let status = OK;
  /** The others are picked out first, since a write may meet itself when it is repeated. */
  function adding<Each extends Socket>(socket: Each, open: Each[], limit: number): Each[] | undefined {
    const others = open.filter((other) => other.id !== id);
    status = others.length < limit ? OK : TOO_MANY;
    return status === OK ? [...others, socket] : undefined;
  }
  const socket = { id, openedAt: now, tokenVersion: owner?.tokenVersion, session };
  if (game !== undefined) {
    await updateSpectators(table, game, now, (open) =>
      adding<Spectator>({ ...socket, account }, open, LIMITS.spectatorsPerGame),
    );
  } else if (owner) {
    await updateSockets(table, owner, (latest) =>
      adding<Socket>(socket, socketsOf(latest, now), LIMITS.socketsPerPlayer),
    );
  }
  return status;
}

async function disconnect(table: Table, id: string, now: number): Promise<number> {
  const subscription = await subscriptionOf(table, id);
  if (!subscription) return OK;
  if (subscription.game === undefined) {
    const owner = await accountOf(table, subscription);
    if (owner) await forgetSockets(table, owner, [id]);
  } else {
    await updateSpectators(table, subscription.game, now, (open) => without(open, [id]));
  }
  await forgetConnection(table, id);
  return OK;
}

export function serveSockets(runtime: Runtime): (event: SocketEvent) => Promise<{ statusCode: number }> {
  const table = new Table(runtime);
  return async ({ requestContext: { routeKey, connectionId, requestId }, queryStringParameters }) => {
    const status =
      routeKey === '$connect'
        ? await connect(table, connectionId, queryStringParameters?.ticket, runtime.now())
        : await disconnect(table, connectionId, runtime.now());
    runtime.log('info', { requestId, route: routeKey, status });
    return { statusCode: status };
  };
}
