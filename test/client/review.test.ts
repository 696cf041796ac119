import { expect, test } from 'vitest';
import { replayChess } from '../../shared/index.ts';
import { yourmove } from '../support/command.ts';

const FOOL = '[White "Ann"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n';

test('review sums up each game of a file, and goes on past one that is illegal', async () => {
  const { status, stdout, stderr } = await yourmove(['review', '-'], `1. e5 *\n\n${FOOL}`);
  expect(stderr).toContain('Game 1 was not reviewed. Line 1: ');
  expect(stdout).toMatch(
    /^Game 2: Ann - Black\n(.*\n)? {2}2\. g4: blunder \(-10\.0\)\. Better: \w+\nAnn: \d+% accuracy/,
  );
  expect(status).toBe(1);
});

test('with --pgn it writes games that read back, with evaluations, marks and better lines', async () => {
  const { status, stdout } = await yourmove(['review', '-', '--pgn'], FOOL + FOOL);
  expect(stdout).toMatch(/g4\?\?\s\{\[%eval -10\.00\]\}\s\(2\. /);
  expect(replayChess(stdout).value.games).toMatchObject(Array(2).fill({ plies: 4, refusals: [] }));
  expect(status).toBe(0);
});

test('a GCG record is told in words or as JSON, and has no PGN', async () => {
  const run = (...flags) =>
    yourmove(['review', '-', ...flags], '#player1 a Ann\n#player2 b Bo\n>a: EEQSUYZ 8G YES +12 12');
  expect((await run()).stdout).toMatch(
    /Ann with EEQSUYZ, 8G YES: blunder .* Bingos: SQUEEZY\n.*\nBo: no move could be/,
  );
  expect(JSON.parse((await run('--json')).stdout).games).toMatchObject([
    { names: ['Ann', 'Bo'], moves: [{ evaluation: 12 }] },
  ]);
  expect(await run('--pgn')).toMatchObject({ status: 2, stderr: expect.stringContaining('--pgn is for chess') });
});
