import { ApiError, Client } from '../../client/sdk/index.ts';
import { sendForJson } from '../../client/sdk/transport.ts';
import { socketEvent } from '../../infra/local/events.ts';
import { ADMIN_KEY } from '../support/rig.ts';
import { surviving } from './event-sources.ts';

const RETRIES = 5;

export const APPLICATION = { id: 'application', token: ADMIN_KEY };

const gamesIn = (body) => (body.items ?? [body.game ?? body]).filter((item) => item.seats);

/** Runs the real handler, and notes its answer even if the client will never get it. */
async function serve({ rig, sightings }, attempt, address, init) {
  const response = await rig.fetch(address, init);
  const text = await response.text();
  Object.assign(attempt, {
    status: response.status,
    isSuspended: text.includes('"code":"suspended"'),
    endedAt: rig.now,
  });
  if (response.ok && text) for (const game of gamesIn(JSON.parse(text))) sightings.note(game, attempt);
  return new Response(text || null, response);
}

/**
 * One operation: one call of the SDK, over a network that loses requests and replies. Gives the SDK's answer, if it
 * was a success, and what the server made of each attempt. A caller with no key cannot safely repeat, so it does not.
 */
export async function operate(world, { token, isKeyless = false }, use) {
  const { rig, scheduler, faults, chance } = world;
  const attempts = [];
  const underWay = [];

  async function fetch(address, init) {
    await scheduler.sleep(chance.below(50));
    if (faults.strikes('http: request lost')) throw new Error('The request was lost');
    if (isKeyless) delete init.headers['idempotency-key'];
    const attempt = { startedAt: rig.now };
    const served = scheduler.spawn(() => serve(world, attempt, address, init));
    attempts.push(attempt);
    underWay.push(served);
    if (faults.strikes('http: client gave up early')) throw new Error('The server is still at work');
    const response = await scheduler.join(served);
    if (faults.strikes('http: reply lost')) throw new Error('The reply was lost');
    return response;
  }

  world.operations++;
  const options = { url: 'http://127.0.0.1', token, fetch, retries: isKeyless ? 0 : RETRIES, retryMs: 0 };
  const answer = await use(new Client(options), options).catch((error) => {
    if (!(error instanceof ApiError)) throw error;
  });
  await scheduler.join(Promise.all(underWay));
  return { answer, attempts };
}

export const read = async (world, player, use) => (await operate(world, player, use)).answer;

/** Asks for a change with the SDK's key, with one of the player's own, or with none. */
export async function request(world, player, what, use) {
  const keying = world.chance.among(['sdk', 'own', 'none']);
  const options = keying === 'own' ? { idempotencyKey: `key-${world.operations}` } : {};
  const caller = { ...player, isKeyless: keying === 'none' };
  const { attempts } = await operate(world, caller, (client) => use(client, options));
  world.ledger.enter(what, attempts);
}

export const askForTicket = (body) => (_, options) =>
  sendForJson(options, { method: 'POST', path: '/v1/socket-tickets', body });

/** Whether the socket opened. */
export async function connect({ rig, scheduler }, connection, { url }) {
  const open = () => surviving(rig.handlers.socket(socketEvent('$connect', connection, new URL(url).search)));
  return (await scheduler.join(scheduler.spawn(open)))?.statusCode === 200;
}
