import type { Account } from '../../platform/auth/accounts.ts';
import type { StoreContext } from '../../platform/feature.ts';
import { load } from '../../platform/loader.ts';
import { contain } from '../../platform/store/errors.ts';
import { keyOf } from '../../platform/store/item.ts';
import type { Announcement } from '../matches/index.ts';
import { SPECTATORS } from './items.ts';
import { forgetSockets, isAuthorised, type Socket, socketsOf, without } from './sockets.ts';
import { isWatchedAt, readSpectators, type Spectator, updateSpectators } from './spectators.ts';

/** A connection is reported gone until its handshake ends, so a young one is given the benefit of the doubt. */
const HANDSHAKE_MS = 10_000;

/** AWS's client is loaded only once somebody listens. */
export const poster = (): Promise<typeof import('./post.ts')> => import('./post.ts');

/** Whether none failed. */
async function push(
  context: StoreContext,
  sockets: readonly Socket[],
  event: () => Promise<object>,
  forget: (gone: readonly string[]) => Promise<void>,
): Promise<boolean> {
  if (sockets.length === 0) return true;
  const [{ post }, data] = [await load(poster), JSON.stringify(await event())];
  const outcomes = await Promise.all(sockets.map(({ id }) => post(context, id, data)));
  const gone = sockets.filter(
    ({ openedAt }, index) => outcomes[index] === 'gone' && context.now() > openedAt + HANDSHAKE_MS,
  );
  if (gone.length > 0) await forget(gone.map(({ id }) => id));
  return !outcomes.includes('failed');
}

function pushToPlayer(context: StoreContext, { eventFor }: Announcement, account: Account): Promise<boolean> {
  const forget = (gone: readonly string[]) => forgetSockets(context.table, account, gone);
  return push(context, socketsOf(account, context.now()), () => eventFor(account.id), forget);
}

async function pushToSpectators(context: StoreContext, { stored, audience, eventFor }: Announcement): Promise<boolean> {
  const { table, now } = context;
  if (!stored || !isWatchedAt(stored, now())) return true;
  const { id } = stored.match;
  const mayHear = (spectator: Spectator) =>
    spectator.account === undefined ||
    audience.some((account) => account.id === spectator.account && isAuthorised(spectator, account));
  const all = await readSpectators(table, id, now()).catch((error) => contain(context, keyOf(SPECTATORS, id), error));
  const forget = (gone: readonly string[]) => updateSpectators(table, id, now(), (open) => without(open, gone));
  return push(context, all?.filter(mayHear) ?? [], eventFor, forget);
}

export async function pushEvents(context: StoreContext, announcement: Announcement): Promise<boolean> {
  const outcomes = await Promise.all([
    ...announcement.audience.map((account) => pushToPlayer(context, announcement, account)),
    pushToSpectators(context, announcement),
  ]);
  return outcomes.every(Boolean);
}
