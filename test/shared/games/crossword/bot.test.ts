import { describe, expect, test } from 'vitest';
import { crossword } from '../../../../shared/games/crossword/game.ts';
import { accepted, bundled, lexiconsFrom } from '../../words/fixtures.ts';
import { plain, SPECTATOR, Table, tilesOf } from './table.ts';

const bot = await crossword.bot();

function choice({ state, world }: Table, level: number, milliseconds = 1_000, now = () => 0): string {
  return bot.move(crossword.redeal(state, [state.turn], world.random), { ...world, level, milliseconds, now });
}

function playGame(table: Table, levels: readonly number[]): Table {
  while (!table.result) table.play(choice(table, levels[table.state.turn]!));
  return table;
}

describe.each([1, 2, 3, 4, 5])('level %i', (level) => {
  test('challenges a bad word, and only a bad one', () => {
    const after = (word: string) => new Table({ challenge: 'double', first: 'JOINTAB' }).play(`8D ${word}`);
    expect(choice(after('JTOIN'), level)).toBe('challenge');
    expect(choice(after('JOINT'), level)).not.toBe('challenge');
  });

  test('accepts a good last word with a pass', () => {
    expect(choice(new Table({ challenge: 'single' }).withRacks('JOINT', 'S').play('8D JOINT'), level)).toBe('-');
  });

  test('exchanges a rack that makes no word, and passes if it cannot', () => {
    expect(choice(new Table({ first: 'VVWWCCQ' }), level)).toMatch(/^-[A-Z]+$/);
    expect(choice(new Table().withRacks('VVQ', 'A'), level)).toBe('-');
  });

  test('plays a small board with racks of nine to its end', () => {
    const distribution = tilesOf('?1=0 A5=1 E6=1 I3=1 N3=2 R3=2 S3=9 T4=2');
    const table = playGame(new Table({ layout: plain(9), distribution, rackSize: 9, lexicon: 'en-common' }), [
      level,
      level,
    ]);
    expect(table.state.bag).toEqual([]);
  });

  test("exchanges only with a rack's worth in the bag", () => {
    const holdingVs = (count: number) => new Table({ rackSize: 5, distribution: tilesOf(`V${count}=4`) });
    expect([15, 14].map((count) => choice(holdingVs(count), level))).toEqual([expect.stringMatching(/^-V/), '-']);
  });

  test('plays a Spanish game of three to its end', () => {
    const table = playGame(new Table({ tiles: 'es', seats: 3, challenge: 'double' }), [level, level, level]);
    expect(table.state.bag).toEqual([]);
  });
});

test('the low levels lay only everyday words, and a higher level outscores a lower', () => {
  const table = playGame(new Table({ seed: 3 }), [1, 3]);
  const everyday = accepted(bundled.open('en-common'));
  const words = table.steps.slice(0, 16).flatMap((step) => crossword.describe(step, SPECTATOR).words ?? []);
  expect(words.filter((word) => !everyday.has([...word]))).toEqual([]);
  expect([0, 1].map((seat) => bot.isAhead(table.state, seat))).toEqual([false, true]);
});

test("level 5 goes by the game's own points", () => {
  const lexicons = lexiconsFrom('at\nax');
  const opening = (tiles: string) =>
    choice(new Table({ lexicons, rackSize: 5, first: 'ATXVV', distribution: tilesOf(tiles) }), 5);
  expect(opening('A1=1 T1=1 X1=90 V8=1')).toMatch(/AX$/);
  expect(opening('A1=1 T1=90 X1=1 V8=1')).toMatch(/AT$/);
});

test("the low levels keep to an operator's own list", () => {
  expect(choice(new Table({ first: 'ZORKATE', lexicons: lexiconsFrom('zork') }), 1)).toMatch(/ZORK$/);
});

describe('level 5', () => {
  test('keeps a blank rather than spend it on a few points', () => {
    const table = new Table({ first: 'JOINT?E', lexicons: lexiconsFrom('jot\njots\njoin\njoins') });
    expect(crossword.legalMoves(table.state, table.world)[0]!.move).toMatch(/JOINs/);
    expect(choice(table, 5)).not.toMatch(/[a-z]/);
  });

  test('exchanges a bad rack though it could score', () => {
    const table = new Table({ first: 'UUUIIIN' });
    expect(crossword.legalMoves(table.state, table.world)[0]!.score).toBeGreaterThan(0);
    expect(choice(table, 5)).toMatch(/^-/);
  });

  test('gives up points to take the only place where the opponent can go out', () => {
    const table = new Table({ lexicons: lexiconsFrom('tree\ntrees\ntreed\nex') });
    table.withRacks('TREES', 'DXV').play('8E TREE');
    expect(crossword.legalMoves(table.state, table.world)[0]).toMatchObject({ move: 'G8 EX' });
    expect(choice(table, 5)).toBe('8E TREED');
  });

  test('still moves when it has no time to think', () => {
    const table = new Table().withRacks('JOINTAB', 'SERAL').play('8D JOINT');
    let clock = 0;
    expect(table.judge(choice(table, 5, 0, () => clock++)).ok).toBe(true);
    expect(clock).toBeLessThan(5);
  });
});
