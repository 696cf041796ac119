import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { Client, verifyWebhook } from '../../../client/sdk/index.ts';
import { webBoardsOf } from '../../support/game-files.ts';
import { startReceiver } from '../../support/receiver.ts';
import { ME } from '../../support/rig.ts';
import { ADMIN_KEY, emulate } from './emulator.ts';

const folder = mkdtempSync(join(tmpdir(), 'yourmove-bundles-'));
writeFileSync(join(folder, 'club.txt'), 'zzz\n');
const deployment = await emulate(join(folder, 'out'), {
  games: 'examples/four-in-a-row.ts,examples/sealed-bids.ts',
  lexicons: `fr,club=${join(folder, 'club.txt')}`,
});
const admin = new Client({ url: deployment.url, token: ADMIN_KEY });
const player = (name) => admin.signUp(name).then(({ token }) => Object.assign(admin.withToken(token), { token }));
const soon = (check) => vi.waitFor(check, { timeout: 30_000, interval: 200 });

afterAll(async () => {
  await deployment.close();
  rmSync(folder, { recursive: true });
});

async function smoke(...pattern) {
  const env = { ...process.env, YOURMOVE_ADMIN_KEY: ADMIN_KEY };
  const run = promisify(execFile)('node', ['--import', 'tsx', 'scripts/smoke.ts', deployment.url, ...pattern], { env });
  const { stdout, code = 0 } = await run.catch((failure) => failure);
  const named = (outcome) => stdout.match(new RegExp(`(?<=^${outcome} +)\\w[^:\n]+`, 'gm')) ?? [];
  return { code, passed: named('ok'), skipped: named('skip'), failed: named('FAIL') };
}

test('the smoke test passes', async () => {
  const { passed, ...rest } = await smoke();
  expect(rest).toEqual({ code: 0, skipped: [expect.stringContaining('provider')], failed: [] });
  expect(passed.length).toBeGreaterThan(15);
});

test("it fails without the default route's own permission", async () => {
  const { Resources } = deployment.template;
  const id = Object.keys(Resources).find((each) => each.includes('ToolsFunctionDefaultRoute'));
  const permission = Resources[id];
  onTestFinished(() => void Object.assign(Resources, { [id]: permission }));
  delete Resources[id];
  const failed = ['the pages are served', 'a preflight is answered'];
  expect(await smoke(failed.join('|'))).toMatchObject({ code: 1, failed });
});

test('pushes that wait long for their turn are not dropped', async () => {
  const [me, heard, listening] = [await player('listener'), new Set(), new AbortController()];
  onTestFinished(() => listening.abort());
  const sockets = new Client({ url: deployment.url, token: me.token, WebSocket });
  const opened = Array.from(
    { length: 20 },
    (_, socket) =>
      new Promise((onConnection) => {
        const onEvent = ({ data }) => heard.add(`${socket} ${data.gameId}`);
        sockets.listen({ signal: listening.signal, onConnection, onEvent });
      }),
  );
  await Promise.all(opened);
  deployment.intercept = (call, next) => sleep(call.action.startsWith('execute-api') ? 400 : 0).then(() => next(call));
  onTestFinished(() => void Object.assign(deployment, { intercept: (call, next) => next(call) }));
  await Promise.all(Array.from({ length: 15 }, () => me.createGame({ kind: 'shortcut', seats: [ME] })));
  await soon(() => expect(heard.size).toBe(300));
});

test('a call that hangs is given up and made again', async () => {
  const me = await player('patient');
  deployment.intercept = () => {
    deployment.intercept = (call, next) => next(call);
    return new Promise(() => {});
  };
  expect((await new Client({ url: deployment.url, token: me.token, retries: 0 }).getPlayer()).name).toBe('patient');
});

test('sign-up is closed', async () => {
  await expect(new Client({ url: deployment.url }).signUp('stranger')).rejects.toMatchObject({ status: 401 });
});

test('the lexicons asked for are there, and no others', async () => {
  expect((await admin.catalog()).lexicons.toSorted()).toEqual(['club', 'en', 'en-common', 'fr']);
  expect((await admin.scoreWord('zzz', { lexicon: 'club' })).valid).toBe(true);
  expect((await admin.scoreWord('été', { tiles: 'fr' })).valid).toBe(true);
});

test('the chess bot loads on demand in the tools function', async () => {
  const { best } = await admin.analyseChess({ fen: '7k/8/6K1/8/8/8/8/R7 w - - 0 1', bot: 5 });
  expect(best.san).toBe('Ra8#');
});

test("an operator's own game is played, rated and announced by webhook", async () => {
  const receiver = await startReceiver();
  const players = [await player('one'), await player('two')];
  const { secret } = await players[0].createWebhook(receiver.url);
  const game = await players[1].join(
    await players[0].createGame({ kind: 'four-in-a-row', seats: [ME, { open: true }], rated: true }),
  );
  for (const [ply, column] of [...'1212121'].entries()) await players[ply % 2].move(game, column);
  const types = () => receiver.requests.map(({ body, headers }) => verifyWebhook(secret, body, headers).type);
  await soon(() => expect(types()).toContain('game.finished'));
  expect(await admin.leaderboard('four-in-a-row').all()).toMatchObject([{ name: 'one' }, { name: 'two' }]);
});

test("the reference has the operator's own game", async () => {
  expect(await (await fetch(`${deployment.url}/docs`)).text()).toContain('id="FourInARowOptions"');
});

test("the tools function serves an operator's web board, and its catalog has the options' schemas", async () => {
  const reply = await fetch(deployment.url + (await webBoardsOf(deployment.url))['sealed-bids']);
  expect(reply.headers.get('cache-control')).toContain('immutable');
  expect(await reply.text()).toContain('For sale');
  expect((await admin.catalog()).games.map(({ optionsSchema }) => optionsSchema.type)).toEqual(Array(5).fill('object'));
});

test('no function went beyond its role, logged an error or logged a token', () => {
  const lines = Object.values(deployment.lambdas).flatMap((lambda) => lambda.lines);
  expect(deployment.denied).toEqual([]);
  expect(lines.length).toBeGreaterThan(30);
  expect(lines.filter((line) => JSON.parse(line).level !== 'info' || /ym_|whsec_|the-admin-key/.test(line))).toEqual(
    [],
  );
});
