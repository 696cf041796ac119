import { ApiGatewayManagementApiClient, PostToConnectionCommand } from '@aws-sdk/client-apigatewaymanagementapi';
import type { Account } from '../../platform/auth/accounts.ts';
import type { WorkContext } from '../../platform/feature.ts';
import { describeError, type Metric } from '../../platform/log.ts';
import { type Runtime, setting } from '../../platform/runtime.ts';
import { contain } from '../../platform/store/errors.ts';
import { keyOf } from '../../platform/store/item.ts';
import type { Announcement } from '../matches/index.ts';
import { SPECTATORS } from './items.ts';
import { forgetSockets, isAuthorised, type Socket, socketsOf, without } from './sockets.ts';
import { isWatchedAt, readSpectators, type Spectator, updateSpectators } from './spectators.ts';

/** A connection is reported gone until its handshake ends, so a young one is given the benefit of the doubt. */
const HANDSHAKE_MS = 10_000;

const clients = new WeakMap<Runtime['aws'], ApiGatewayManagementApiClient>();

function clientFor(runtime: Runtime): ApiGatewayManagementApiClient {
  const { aws } = runtime;
  const client =
    clients.get(aws) ??
    new ApiGatewayManagementApiClient({ ...aws, endpoint: setting(runtime, 'SOCKET_CALLBACK_URL') });
  clients.set(aws, client);
  return client;
}

/**
 * Gives the sockets that turned out to be gone. A push that fails is counted and dropped: a client that holds a socket
 * also reads the game now and then.
 */
async function push(runtime: Runtime, sockets: readonly Socket[], event: object): Promise<string[]> {
  const Data = JSON.stringify(event);
  const pushes = sockets.map(async ({ id, openedAt }) => {
    try {
      await clientFor(runtime).send(new PostToConnectionCommand({ ConnectionId: id, Data }));
    } catch (error) {
      if ((error as Error).name === 'GoneException') return runtime.now() > openedAt + HANDSHAKE_MS ? [id] : [];
      runtime.log('error', { task: 'push', metric: 'DroppedPushes' satisfies Metric, error: describeError(error) });
    }
    return [];
  });
  return (await Promise.all(pushes)).flat();
}

async function pushToPlayer(context: WorkContext, { eventFor }: Announcement, account: Account): Promise<void> {
  const sockets = socketsOf(account, context.now());
  if (sockets.length === 0) return;
  await forgetSockets(context.table, account, await push(context, sockets, await eventFor(account.id)));
}

async function pushToSpectators(context: WorkContext, { stored, audience, eventFor }: Announcement): Promise<void> {
  const { table, now } = context;
  if (!stored || !isWatchedAt(stored, now())) return;
  const { id } = stored.match;
  const mayHear = (spectator: Spectator) =>
    spectator.account === undefined ||
    audience.some((account) => account.id === spectator.account && isAuthorised(spectator, account));
  const all = await readSpectators(table, id, now()).catch((error) => contain(context, keyOf(SPECTATORS, id), error));
  const sockets = all?.filter(mayHear) ?? [];
  const gone = sockets.length === 0 ? [] : await push(context, sockets, await eventFor());
  if (gone.length > 0) await updateSpectators(table, id, now(), (open) => without(open, gone));
}

export async function pushEvents(context: WorkContext, announcement: Announcement): Promise<void> {
  await Promise.all([
    ...announcement.audience.map((account) => pushToPlayer(context, announcement, account)),
    pushToSpectators(context, announcement),
  ]);
}
