import { describe, expect, test } from 'vitest';
import { FEATURES } from '../../../functions/features/index.ts';
import { socketEvent } from '../../../infra/local/events.ts';
import { crash, isWrite, timeout } from '../../support/aws-faults.ts';
import { faithfully, listen, startHastyRig } from '../../support/interleaving.ts';
import { readTable } from '../../support/invariants.ts';
import { ADMIN_KEY, ME } from '../../support/rig.ts';

const ROUTES = Object.assign({}, ...FEATURES.map(({ routes }) => routes));
const MOST_WRITES = 10;
const HOOK = 'http://127.0.0.1/hook';

const bothSeats = (player) => player.createGame({ kind: 'crossword', seats: [ME, ME] });
const playersNamed = async (rig, name) => (await readTable(rig)).players.filter((player) => player.name === name);

/** For each route that writes: a request that would show if it were applied twice, and how to see that it was not. */
const REQUESTS = {
  createPlayer: (rig, { id: name }) => ({
    token: ADMIN_KEY,
    body: { name, externalId: name },
    async check({ id, token }) {
      expect(await playersNamed(rig, name)).toMatchObject([{ id }]);
      expect(await rig.api.withToken(token).getPlayer()).toMatchObject({ id });
    },
  }),
  renewToken: (rig, { id }) => ({
    id,
    check: async ({ token }) => expect(await rig.api.withToken(token).getPlayer()).toMatchObject({ id }),
  }),
  async deletePlayer(rig, player) {
    const game = await bothSeats(player);
    await rig.settle();
    const ends = { version: 3, result: { reason: 'resignation' }, seats: [{ name: null }, { name: null }] };
    return { id: player.id, check: async () => expect(await rig.admin.getGame(game)).toMatchObject(ends) };
  },
  createWebhook: (_, player) => ({
    body: { url: HOOK },
    check: async ({ id }) => expect(await player.webhooks().all()).toMatchObject([{ id }]),
  }),
  async deleteWebhook(_, player) {
    const [{ id }, kept] = [await player.createWebhook(HOOK), await player.createWebhook(HOOK)];
    return { id, check: async () => expect(await player.webhooks().all()).toMatchObject([{ id: kept.id }]) };
  },
  createSocketTicket: (rig, { id }) => ({
    async check({ url }) {
      expect(await rig.handlers.socket(socketEvent('$connect', id, new URL(url).search))).toEqual({ statusCode: 200 });
    },
  }),
  createGame: (rig, player) => ({
    body: { kind: 'shortcut', seats: [ME] },
    async check({ id }) {
      await rig.settle();
      expect(await player.myGames().all()).toMatchObject([{ id }]);
    },
  }),
  async join(rig, player) {
    const host = await rig.signUp();
    const { id } = await host.createGame({ kind: 'crossword', seats: [ME, { open: true }, { open: true }] });
    return { id, check: async () => expect((await player.getGame(id)).mySeats).toEqual([1]) };
  },
  async move(_, player) {
    const { id } = await bothSeats(player);
    return { id, body: { move: '-' }, check: async () => expect((await player.getGame(id)).moveCount).toBe(1) };
  },
  async rematch(rig, player) {
    const { id } = (await player.act(await bothSeats(player), 'resign')).game;
    async function check(next) {
      await rig.settle();
      expect(await player.myGames({ over: false }).all()).toMatchObject([{ id: next.id, rematchOf: id, version: 1 }]);
    }
    return { id, check };
  },
  async act(_, player) {
    const { id } = await player.createGame({ kind: 'crossword', seats: [ME, ME, ME] });
    const check = async () => expect(await player.getGame(id)).toMatchObject({ status: 'active', version: 2 });
    return { id, body: { action: 'resign' }, check };
  },
};

async function prepare(rig, name, headers) {
  const { method, path, status = 200 } = ROUTES[name];
  const player = await rig.signUp();
  const { id, token = player.token, body, check } = await REQUESTS[name](rig, player);
  const send = () => rig.request(method, path.replace('{id}', id), { token, body, headers });
  async function succeed() {
    const reply = await send();
    expect(reply.status).toBe(status);
    await check(reply.json);
  }
  return { send, succeed };
}

/** Applies the write with this number and then fails it. Gives a way to ask whether there was one. */
function failAfterWrite(rig, number, error) {
  let writes = 0;
  rig.intercept = async (call, next) => {
    const reply = await next(call);
    if (!isWrite(call) || ++writes < number) return reply;
    rig.intercept = faithfully;
    throw error;
  };
  return () => writes === number;
}

test('every route that writes is tried here', () => {
  const writing = Object.keys(ROUTES).filter((name) => ROUTES[name].method !== 'GET');
  expect(Object.keys(REQUESTS).sort()).toEqual(writing.sort());
});

describe('a lost reply doubles nothing', () => {
  test.each(Object.keys(REQUESTS))('when the AWS SDK repeats any write of %s', async (name) => {
    const rig = await startHastyRig();
    await rig.admin.webhooks().all();
    let number = 1;
    for (; number <= MOST_WRITES; number++) {
      rig.intercept = faithfully;
      const { succeed } = await prepare(rig, name);
      const hasStruck = failAfterWrite(rig, number, timeout());
      await succeed();
      if (!hasStruck()) break;
    }
    expect(number).toBeGreaterThan(1);
    expect(number).toBeLessThanOrEqual(MOST_WRITES);
  });

  const keyed = Object.keys(REQUESTS).filter((name) => ROUTES[name].idempotent);
  test.each(keyed)('when %s fails after its write, and the caller repeats it with the same key', async (name) => {
    const rig = await startHastyRig();
    const { send, succeed } = await prepare(rig, name, { 'idempotency-key': 'once' });
    failAfterWrite(rig, 1, crash());
    expect((await send()).status).toBe(500);
    await succeed();
  });

  test.each([2, 3, 4])('when write %i of opening a socket is repeated', async (number) => {
    const rig = await startHastyRig();
    const player = await rig.signUp();
    const hasStruck = failAfterWrite(rig, number, timeout());
    await listen(rig, player);
    expect(hasStruck()).toBe(true);
    expect((await readTable(rig)).players).toMatchObject([{ sockets: [{ id: player.id }] }]);
  });
});
