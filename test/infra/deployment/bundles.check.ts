import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test, vi } from 'vitest';
import { Client, verifyWebhook } from '../../../client/sdk/index.ts';
import { startReceiver } from '../../support/receiver.ts';
import { ME } from '../../support/rig.ts';
import { ADMIN_KEY, emulate } from './emulator.ts';

const folder = mkdtempSync(join(tmpdir(), 'yourmove-bundles-'));
writeFileSync(join(folder, 'club.txt'), 'zzz\n');
const deployment = await emulate(join(folder, 'out'), {
  games: 'examples/four-in-a-row.ts',
  lexicons: `fr,club=${join(folder, 'club.txt')}`,
});
const admin = new Client({ url: deployment.url, token: ADMIN_KEY });
const player = async (name) => admin.withToken((await admin.signUp(name)).token);
const soon = (check) => vi.waitFor(check, { timeout: 30_000, interval: 200 });

afterAll(async () => {
  await deployment.close();
  rmSync(folder, { recursive: true });
});

test('the smoke test passes', async () => {
  const env = { ...process.env, YOURMOVE_ADMIN_KEY: ADMIN_KEY };
  const { stdout } = await promisify(execFile)('node', ['--import', 'tsx', 'scripts/smoke.ts', deployment.url], {
    env,
  });
  expect(stdout.match(/^ok/gm)).toHaveLength(8);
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

test('no function went beyond its role, logged an error or logged a token', () => {
  const lines = Object.values(deployment.lambdas).flatMap((lambda) => lambda.lines);
  expect(deployment.denied).toEqual([]);
  expect(lines.length).toBeGreaterThan(30);
  expect(lines.filter((line) => JSON.parse(line).level !== 'info' || /ym_|whsec_|the-admin-key/.test(line))).toEqual(
    [],
  );
});
