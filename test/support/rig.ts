import { Client } from '../../client/sdk/index.ts';
import { lexiconsIn } from '../../functions/platform/lexicons.ts';
import { Table } from '../../functions/platform/store/table.ts';
import { withBuiltInGames } from '../../infra/games.ts';
import { clientConfig } from '../../infra/local/aws.ts';
import { queueEvent, scheduledEvent } from '../../infra/local/events.ts';
import { gateway } from '../../infra/local/gateway.ts';
import { createHandlers } from '../../infra/local/handlers.ts';
import { services } from '../../infra/local/services.ts';
import { ask, connectToStore, ensureTables, TABLE_NAME } from '../../infra/local/store.ts';
import { ASSETS } from '../../infra/package.ts';
import { seededRandom } from '../../shared/random.ts';
import { memoryStore } from './memory-store.ts';

export const ADMIN_KEY = 'the-admin-key';
export const ME = { player: 'me' };
export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const DAY = 24 * 60 * MINUTE;
/** The part of each turn in a live game that its clock does not count. */
export const ALLOWANCE = 500;

/** An empty store: dynalite in memory, or the one at TEST_DYNAMODB, which then takes one request at a time. */
async function emptyStore() {
  const external = process.env.TEST_DYNAMODB;
  const store = external ? connectToStore(external, 1) : memoryStore();
  if (external) await ask(store.send, 'DeleteTable', { TableName: TABLE_NAME }).catch(() => {});
  await ensureTables(store.send);
  return store;
}

/**
 * The real handlers over a real store, in this process, with the clock, the stream and the queue in the test's hands:
 * nothing happens in the background until `settle` or `pass` is called.
 */
export async function startRig({ settings = {}, games = [], seed = 1, features, ...overrides } = {}) {
  const store = await emptyStore();
  const rig = {
    now: Date.UTC(2026, 0, 1),
    records: [],
    messages: [],
    pushes: [],
    gone: new Set(),
    calls: [],
    logs: [],
    /** The metrics whose errors `settle` does not throw. */
    tolerated: [],
    games: withBuiltInGames(games),
    /** Sees every AWS call of every handler. Replace it to inject faults. */
    intercept: (call, next) => next(call),
    store: store.send,
    close: store.close,
  };

  const outlets = {
    record: (record) => rig.records.push(record),
    message: (message) => void rig.messages.push(message),
    push: (connection, data) => !rig.gone.has(connection) && rig.pushes.push({ connection, ...JSON.parse(data) }) > 0,
  };
  const aws = services(store.send, outlets, ADMIN_KEY, () => rig.now);
  const runtime = {
    settings: { SIGNUP: 'open', SOCKET_URL: 'ws://127.0.0.1/events', ...settings },
    games: rig.games,
    assets: ASSETS,
    lexicons: lexiconsIn([`${ASSETS}/lexicons`]),
    log: (level, fields) => rig.logs.push({ level, ...fields }),
    random: seededRandom(seed),
    now: () => rig.now,
    lookup: (host, _, callback) => callback(new Error(`${host} is not in this test's resolver`)),
    ...overrides,
  };
  const handlers = createHandlers(
    runtime,
    (call) => {
      rig.calls.push(call.action);
      return rig.intercept(call, aws);
    },
    features,
  );
  const serve = gateway(handlers);

  async function fetch(address, { method = 'GET', headers = {}, body = '' } = {}) {
    const { pathname, search } = new URL(address, 'http://127.0.0.1');
    const reply = await serve({ method, url: pathname + search, headers, body: Buffer.from(body) });
    return new Response(reply.body.length > 0 ? reply.body : null, reply);
  }

  /** A request as a user's own program would send it. An object is sent as JSON. */
  async function request(method, path, { token, body, headers } = {}) {
    const isJson = typeof body === 'object' && !(body instanceof Uint8Array);
    const all = {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(isJson && { 'content-type': 'application/json' }),
      ...headers,
    };
    const response = await fetch(path, { method, headers: all, body: isJson ? JSON.stringify(body) : body });
    const text = await response.text();
    const json = /json/.test(response.headers.get('content-type')) ? JSON.parse(text) : undefined;
    return { status: response.status, headers: response.headers, text, json };
  }

  const api = new Client({ url: 'http://127.0.0.1', fetch, retries: 0 });

  /** A client for a new player, with their `id` and `token` on it. */
  async function signUp(name = 'player') {
    const { id, token } = await api.signUp(name);
    return Object.assign(api.withToken(token), { id, token });
  }

  /** A running game between two new players. */
  async function pair(kind, terms = {}) {
    const players = [await signUp('first'), await signUp('second')];
    const created = await players[0].createGame({ kind, seats: [ME, { player: players[1].id }], ...terms });
    return [await players[1].join(created), ...players];
  }

  /** Delivers every stream record and every message that is due, until there are none. What fails is thrown. */
  async function settle() {
    for (;;) {
      const due = rig.messages.filter(({ dueAt }) => dueAt <= rig.now);
      rig.messages = rig.messages.filter((message) => !due.includes(message));
      if (due.length + rig.records.length === 0) return;
      const logged = rig.logs.length;
      await handlers.stream({ Records: rig.records.splice(0) });
      await handlers.jobs(queueEvent(due));
      const failure = rig.logs.slice(logged).find(({ error, metric }) => error && !rig.tolerated.includes(metric));
      if (failure) throw new Error(failure.error);
    }
  }

  const sweep = () => handlers.jobs(scheduledEvent());

  /** Lets time pass, and then runs the sweep and whatever has fallen due. */
  async function pass(milliseconds) {
    rig.now += milliseconds;
    await sweep();
    await settle();
  }

  const table = new Table({ aws: clientConfig(store.send), settings: { TABLE_NAME } });
  const admin = api.withToken(ADMIN_KEY);
  return Object.assign(rig, { handlers, table, fetch, request, api, admin, signUp, pair, settle, sweep, pass });
}

/** Plays moves, given as one string, with the players in turn. Gives the game after the last. */
export async function alternate(game, players, moves) {
  let latest = game;
  for (const move of moves.split(' ')) latest = (await players[latest.turn].move(game, move)).game;
  return latest;
}

/** The error that a promise fails with. */
export const refusal = (promise) =>
  promise.then(
    (value) => Promise.reject(new Error(`Expected a refusal, but got ${JSON.stringify(value)}`)),
    (error) => error,
  );
