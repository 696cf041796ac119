import { expect, test } from 'vitest';
import { LIMITS } from '../../../../shared/limits.ts';
import { AFTER_ONE, trf } from '../../../shared/tournament/cross-table.ts';
import { yourmove } from '../../../support/command.ts';
import { useRig } from '../../../support/use-rig.ts';

const rig = useRig();

const FILE = trf(['142 3'], AFTER_ONE);
const OVER = trf(['142 1'], AFTER_ONE);
const ALL_HAVE_MET = trf([], ['2 w 1', '1 b 0']);
const TOO_MANY = trf([], Array(LIMITS.playersPerPairing + 1).fill(''));

test('a round is paired, with the standings before it', async () => {
  const next = await rig.api.pairFile(FILE);
  expect(next).toMatchObject({
    round: 2,
    pairs: [
      [2, 1],
      [5, 4],
    ],
    bye: 3,
  });
  expect(next.standings[0]).toMatchObject({ number: 5, name: 'Player 5', rank: 1, points: 1, tieBreaks: { wins: 1 } });
  const first = await rig.api.pairFile(FILE, { round: 1 });
  expect(first).toMatchObject({
    round: 1,
    pairs: [
      [1, 3],
      [4, 2],
    ],
    bye: 5,
    standings: Array(5).fill({ points: 0 }),
  });
  expect(await rig.api.pairFile(`${FILE}XXZ 4`)).toMatchObject({
    pairs: [
      [5, 1],
      [2, 3],
    ],
    bye: null,
  });
  expect(await rig.api.pairFile(OVER)).toEqual({ round: null, pairs: [], bye: null, standings: next.standings });
});

test('a round robin is known by the request or by the file, and any of its rounds is paired', async () => {
  const players = ['', '', ''];
  const last = { round: 6, pairs: [[1, 3]], bye: 2 };
  expect(await rig.api.pairFile(trf([], players), { system: 'round-robin', cycles: 2, round: 6 })).toMatchObject(last);
  expect(await rig.api.pairFile(trf(['092 Round-Robin', '142 6'], players), { round: 6 })).toMatchObject(last);
});

test.each([
  [422, 'no-pairing', /Round 2/, ALL_HAVE_MET, {}],
  [422, 'unreadable-file', /Line 2/, FILE.replace('3 w 1', '3 w ?'), {}],
  [413, 'too-large', /300 players/, TOO_MANY, {}],
  [413, 'too-large', /99 rounds/, trf([], [Array(100).fill('0000 - Z').join(', ')]), {}],
  [400, 'invalid-request', /no results of round 2/, FILE, { round: 3 }],
  [400, 'invalid-request', /last is round 3/, FILE, { round: 4 }],
  [400, 'invalid-request', /cycles/, FILE, { cycles: 2 }],
])('a refusal is %i %s, saying %s', async (status, code, detail, file, query) => {
  await expect(rig.api.pairFile(file, query)).rejects.toMatchObject({
    status,
    code,
    message: expect.stringMatching(detail),
  });
});

test('the command prints names, takes any number of players, and fails if nobody can be paired', async () => {
  const pair = (file, ...flags) => yourmove(['pair', '-', ...flags], file);
  expect((await pair(FILE)).stdout).toMatch(/^1 +2\. Player 2 \(0\.5\) +1\. Player 1 \(1\)\n.*\nBye: 3\. Player 3/m);
  expect((await pair(OVER)).stdout).toMatch(/^Final standings\n.*\n1 +Player 5 +1 /);
  expect(JSON.parse((await pair(TOO_MANY, '--json')).stdout)).toMatchObject({ round: 1, bye: 301 });
  expect(await pair(ALL_HAVE_MET)).toMatchObject({ status: 2, stderr: expect.stringContaining('cannot be paired') });
});
