import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Level } from 'level';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { Client } from '../../client/sdk/index.ts';
import { startEmbeddedStore } from '../../infra/local/embedded-store.ts';
import { startLocal } from '../../infra/local/index.ts';
import { newFolder, serve, yourmove } from '../support/command.ts';
import { startReceiver } from '../support/receiver.ts';
import { ME } from '../support/rig.ts';

const hand = [...'abcdefgh'].map((letter) => ({ letter, points: 1 }));
const SHORTCUT = { kind: 'shortcut', seats: [ME], options: { hand } };
const soon = (check) => vi.waitFor(check, { timeout: 30_000 });

async function host(options?) {
  const started = await startLocal(options);
  onTestFinished(started.close);
  return started;
}

const tokenAt = async ({ url }) => (await new Client({ url }).signUp('player')).token;
const clientAt = ({ url }, token) => new Client({ url, token, retries: 0 });

test('of racing moves through two hosts, exactly one lands', async () => {
  const store = await startEmbeddedStore(undefined);
  onTestFinished(store.close);
  const hosts = [await host({ dynamodb: store.url }), await host({ dynamodb: store.url })];
  const token = await tokenAt(hosts[0]);
  for (let round = 0; round < 10; round++) {
    const game = await clientAt(hosts[0], token).createGame(SHORTCUT);
    const race = hand.map(({ letter }, square) =>
      clientAt(hosts[square % 2], token).move(game, `${square} ${letter}`, { version: 1 }),
    );
    const won = (await Promise.allSettled(race)).flatMap(({ value }) => value?.game ?? []);
    expect(won).toEqual([await clientAt(hosts[1], token).getGame(game)]);
  }
});

test('a socket on one host hears the moves made through another, for good', async () => {
  const store = await startEmbeddedStore(undefined);
  onTestFinished(store.close);
  const hosts = [await host({ dynamodb: store.url }), await host({ dynamodb: store.url })];
  const [token, heard, listening] = [await tokenAt(hosts[0]), [], new AbortController()];
  onTestFinished(() => listening.abort());
  await new Promise((onConnection) => {
    const onEvent = ({ data }) => heard.push(data.version);
    new Client({ url: hosts[0].url, token, WebSocket }).listen({ signal: listening.signal, onConnection, onEvent });
  });
  const game = await clientAt(hosts[1], token).createGame(SHORTCUT);
  for (const [square, { letter }] of hand.slice(0, 3).entries()) {
    await soon(() => expect(heard).toContain(square + 1));
    await clientAt(hosts[square % 2], token).move(game, `${square} ${letter}`);
  }
  await soon(() => expect(heard).toContain(4));
});

test('a call to a store that hangs is given up', async () => {
  const silent = await startReceiver(() => new Promise(() => {}));
  await expect(startLocal({ dynamodb: silent.url })).rejects.toThrow(/cannot be used: The store gave no answer/);
});

test('kill -9 under load loses no accepted move, and what was pending is done after a restart', async () => {
  const flags = ['--data', newFolder(), '--allow-private-webhooks', '--quiet'];
  const [first, receiver] = [await serve(...flags), Object.assign(await startReceiver(), { status: 500 })];
  const [token, listener] = [await tokenAt(first), await tokenAt(first)];
  await clientAt(first, listener).createWebhook(receiver.url);
  await clientAt(first, listener).createGame({ ...SHORTCUT, clock: { perMoveSeconds: 3 } });

  const accepted = new Map();
  const me = clientAt(first, token);
  const players = Array.from({ length: 8 }, async () => {
    for (let games = 0; games < 50; games++) {
      const { id } = await me.createGame(SHORTCUT);
      for (const [square, { letter }] of hand.entries())
        accepted.set(id, (await me.move(id, `${square} ${letter}`)).game.moveCount);
    }
  });
  const cutOff = Promise.allSettled(players);
  await soon(() => expect(accepted.size).toBeGreaterThan(20));
  await first.kill();
  expect((await cutOff).map(({ reason }) => reason.code)).toEqual(Array(8).fill('no-answer'));

  Object.assign(receiver, { status: 204, requests: [] });
  const again = clientAt(await serve(...flags), token);
  for (const [id, moves] of accepted) expect((await again.getGame(id)).moveCount).toBeGreaterThanOrEqual(moves);
  await soon(() =>
    expect(new Set(receiver.requests.map(({ body }) => JSON.parse(body).type))).toEqual(
      new Set(['game.updated', 'game.finished']),
    ),
  );
  await soon(async () =>
    expect((await again.myGames().all()).map(({ id }) => id)).toEqual(expect.arrayContaining([...accepted.keys()])),
  );
});

test('index rows that a kill cut off are put back at the next start', async () => {
  const data = newFolder();
  const first = await serve('--data', data);
  const token = await tokenAt(first);
  const terms = { kind: 'chess', seats: [ME, { open: true }], visibility: 'public' };
  const { id } = await clientAt(first, token).createGame(terms);
  await first.kill();
  const level = new Level(data);
  await level.clear({ gte: 'index-', lt: 'index.' });
  expect(await level.keys({ lt: 'item' }).all()).toEqual([]);
  await level.close();

  const again = clientAt(await serve('--data', data), token);
  expect(await again.lobby().all()).toMatchObject([{ id }]);
});

test('a busy port, a locked folder and a missing store each get a plain message', async () => {
  const data = newFolder();
  const { port } = new URL((await host({ data })).url);
  const complaint = async (...flags) => (await yourmove(['serve', ...flags])).stderr;
  expect(await complaint('--port', port)).toBe(
    `yourmove: Port ${port} is already in use. Choose another with --port\n`,
  );
  expect(await complaint('--port', '0', '--data', data)).toMatch(
    /^yourmove: The data folder .* is in use by another yourmove.*\n$/,
  );
  expect(await complaint('--port', '0', '--data', newFolder(), '--dynamodb-port', port)).toMatch(
    /in use.*--dynamodb-port\n$/,
  );
  expect(await complaint('--port', '0', '--signup', 'closed')).toMatch(/--admin-key\n$/);
});

test('a closed host frees its folder, with the games in it', async () => {
  const data = newFolder();
  const first = await host({ data });
  const token = await tokenAt(first);
  const game = await clientAt(first, token).createGame(SHORTCUT);
  await first.close();
  expect(await clientAt(await host({ data }), token).getGame(game)).toEqual(game);
});

test("an operator's list is reported on and used, and requests are logged", async () => {
  const folder = newFolder();
  writeFileSync(join(folder, 'club.txt'), 'zzz\r\nr2d2\r\n');
  const server = await serve('--data', join(folder, 'data'), '--lexicon', `club=${join(folder, 'club.txt')}`);
  expect((await clientAt(server).scoreWord('zzz', { lexicon: 'club' })).valid).toBe(true);
  await soon(() =>
    expect(server.output).toMatch(/1 word.*left out 1 line.*r2d2.*\n.*\n.*"requestId":".*"route":"GET \/v1\/scores"/),
  );
});

test('only the origins named may call from a page', async () => {
  const { url } = await host({ origins: ['https://club.example'] });
  const preflight = (origin) => fetch(`${url}/v1/games`, { method: 'OPTIONS', headers: { origin } });
  const { status, headers } = await preflight('https://club.example');
  expect([status, headers.get('access-control-allow-origin')]).toEqual([204, 'https://club.example']);
  expect(headers.get('access-control-allow-headers')).toContain('idempotency-key');
  expect(headers.get('access-control-expose-headers')).toBe('etag,retry-after,date');
  expect((await preflight('https://other.example')).headers.has('access-control-allow-origin')).toBe(false);
});

test("past Lambda's 6 MB the gateway itself refuses, and the SDK copes", async () => {
  const api = clientAt(await host());
  await expect(api.replayChess(new Uint8Array(5_000_000))).rejects.toMatchObject({
    status: 413,
    code: 'too-large',
    message: expect.stringContaining('Entity'),
  });
});
