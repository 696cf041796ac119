// Checks a deployment from outside, with two players that it deletes afterwards.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { Client, type GameEvent } from '../client/sdk/index.ts';

const PATIENCE_MS = 30_000;
const ME = { player: 'me' };

const url = process.argv[2];
if (!url || !URL.canParse(url)) {
  console.error('Usage: npm run smoke -- URL\nWhere sign-up is closed, put the admin key in YOURMOVE_ADMIN_KEY.');
  process.exit(2);
}
const api = new Client({ url, token: process.env.YOURMOVE_ADMIN_KEY, WebSocket });

async function eventually(what: string, holds: () => unknown): Promise<void> {
  for (const end = Date.now() + PATIENCE_MS; !(await holds()); await sleep(300)) {
    assert(Date.now() < end, `waited ${PATIENCE_MS / 1000} seconds for ${what}`);
  }
}

async function signUp(name: string): Promise<Client> {
  try {
    return api.withToken((await api.signUp(name)).token);
  } catch (error) {
    console.error(`FAIL  signing up: ${(error as Error).message}. Where sign-up is closed, set YOURMOVE_ADMIN_KEY`);
    process.exit(1);
  }
}

const [white, black] = [await signUp('smoke test 1'), await signUp('smoke test 2')];
const duel = async (terms: object = {}) =>
  black.join(await white.createGame({ kind: 'chess', seats: [ME, { open: true }], ...terms }));

const events: GameEvent[] = [];
const listening = new AbortController();
const heard = (id: string, type: string) => events.some((event) => event.data.gameId === id && event.type === type);

const CHECKS: Record<string, () => Promise<void>> = {
  async 'words are scored and looked up'() {
    const { score, valid } = await api.scoreWord('academy');
    assert.deepEqual({ score, valid }, { score: 65, valid: true });
  },

  async 'the pages are served'() {
    for (const path of ['/', '/play', '/docs', '/openapi.json'])
      assert.equal((await fetch(new URL(path, url))).status, 200, path);
  },

  async 'a preflight is answered'() {
    const headers = { origin: 'https://club.example', 'access-control-request-method': 'POST' };
    assert.equal((await fetch(new URL('/v1/games', url), { method: 'OPTIONS', headers })).status, 204);
  },

  async 'a move is applied once, and a bad one is explained'() {
    const game = await duel();
    for (const _ of ['first', 'repeat']) await white.move(game, 'e4', { idempotencyKey: 'smoke' });
    assert.equal((await black.getGame(game)).moveCount, 1);
    await assert.rejects(black.move(game, 'a8a5'), { code: 'path-blocked', square: /a7/i });
  },

  async 'boards are drawn'() {
    const game = await white.createGame({ kind: 'crossword', seats: [ME, ME] });
    assert.equal(Buffer.from(await white.boardPng(game)).toString('latin1', 1, 4), 'PNG');
  },

  async 'the stream lists a game and pushes its moves'() {
    let isOpen = false;
    const onConnection = (open: boolean) => (isOpen = open);
    black
      .listen({ signal: listening.signal, onEvent: (event) => events.push(event), onConnection })
      .catch(console.error);
    await eventually('the socket to open', () => isOpen);
    const game = await duel();
    await white.move(game, 'e4');
    await eventually('a push', () => heard(game.id, 'game.updated'));
    await eventually('the list', async () =>
      (await black.myGames({ turn: 'mine' }).all()).some(({ id }) => id === game.id),
    );
  },

  async 'the queue lets the bots move'() {
    for (const kind of ['chess', 'crossword']) {
      const game = await white.createGame({ kind, seats: [{ bot: 1 }, ME] });
      await eventually(`the ${kind} bot`, async () => (await white.getGame(game)).moveCount === 1);
    }
  },

  async 'a clock runs out with nobody looking'() {
    const game = await duel({ clock: { perMoveSeconds: 2 } });
    await eventually('the timeout', () => heard(game.id, 'game.finished'));
  },

  async 'the players are deleted'() {
    listening.abort();
    for (const player of [white, black]) {
      await player.deletePlayer();
      await assert.rejects(player.getPlayer(), { status: 401 });
    }
  },
};

for (const [name, check] of Object.entries(CHECKS)) {
  try {
    await check();
    console.log(`ok    ${name}`);
  } catch (error) {
    console.log(`FAIL  ${name}: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
