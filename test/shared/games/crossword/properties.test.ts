import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crossword, replayCrossword } from '../../../../shared/games/crossword/index.ts';
import { writeLine } from '../../../../shared/games/crossword/notation/placement.ts';
import { type Board, type Placement, SQUARES, squaresOf } from '../../../../shared/games/crossword/rules/board.ts';
import { unpack } from '../../../../shared/games/crossword/rules/move.ts';
import type { State } from '../../../../shared/games/crossword/rules/state.ts';
import { tileSet, unplayed } from '../../../../shared/words/tiles.ts';
import { accepted, lexiconsFrom } from '../../words/fixtures.ts';
import { AFTERWARDS, SPECTATOR, Table } from './table.ts';

const games = fc.record({
  seed: fc.nat(),
  seats: fc.integer({ min: 2, max: 4 }),
  tiles: fc.constantFrom('en', 'es', 'pl', 'ca'),
  challenge: fc.constantFrom('void', 'single', 'five-point', 'ten-point', 'double'),
  endRack: fc.constantFrom('transfer', 'double'),
});

const allTiles = ({ board, bag, players }: State) =>
  [...board.flatMap((tile) => (tile ? unplayed(tile) : [])), ...bag, ...players.flatMap(({ rack }) => rack)].sort();

test('through any game tiles are conserved, and its record replays to the same scores', () => {
  const property = fc.property(games, (seating) => {
    const table = new Table(seating).playOut();
    for (const { after } of table.steps) expect(allTiles(after).join()).toBe(tileSet(seating.tiles).bag.join());

    const { players, mismatches } = accepted(replayCrossword(table.record(AFTERWARDS)));
    expect([players.map(({ score }) => score), mismatches]).toEqual([table.scores, []]);
    expect(accepted(replayCrossword(table.record(SPECTATOR))).mismatches).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

function placed(table: Table, text: string): { key: string; score: number } | undefined {
  const verdict = table.judge(text, true);
  const action = verdict.ok ? unpack(verdict.value) : undefined;
  return action?.type === 'place'
    ? { key: keyOf(table.state.board, action.placement), score: action.score }
    : undefined;
}

const keyOf = (board: Board, placement: Placement): string => `${squaresOf(board, placement)} ${placement.tiles}`;

test('the referee accepts each move that the generator lists, for the same score', () => {
  const property = fc.property(games, fc.nat(20), (seating, turn) => {
    const table = new Table({ ...seating, challenge: 'void' }).playOut();
    table.state = table.steps[turn % table.steps.length]!.before;
    const hints = crossword.legalMoves(table.state, table.world).filter(({ move }) => move !== '-');
    const judged = hints.map(({ move }) => placed(table, move));
    expect(judged.map((move) => move?.score)).toEqual(hints.map(({ score }) => score));
    expect(new Set(judged.map((move) => move?.key)).size).toBe(hints.length);
  });
  fc.assert(property, { seed: 2, numRuns: 8 });
});

/** A word with up to two of its letters as blanks, in brackets so that its case always counts. */
function spellings(word: string): string[] {
  const written = [...word].reduce<string[]>(
    (heads, letter) => heads.flatMap((head) => [`${head}[${letter}]`, `${head}[${letter.toLowerCase()}]`]),
    [''],
  );
  return written.filter((each) => each.replace(/[^a-z]/g, '').length <= 2);
}

test('the generator lists each move that the referee accepts', () => {
  const word = fc.string({ unit: fc.constantFrom(...'AEB'), minLength: 2, maxLength: 4 });
  const rack = fc.constantFrom('AABEE', '?ABE', '??AB', 'B?', 'E');
  const property = fc.property(
    fc.uniqueArray(word, { minLength: 10, maxLength: 14 }),
    rack,
    fc.nat(12),
    (words, rack, turns) => {
      const table = new Table({ lexicons: lexiconsFrom(words.join('\n')) });
      for (let turn = 0; turn < turns && !table.result; turn++) {
        const [best] = crossword.legalMoves(table.withRacks('AAEEBB?', 'AAEEBB?').state, table.world);
        table.play(best!.move);
      }
      table.state = { ...table.withRacks(rack, rack).state, ending: null };
      const lines = Array.from({ length: 2 * SQUARES }, (_, index) =>
        writeLine({ start: index >> 1, down: index % 2 === 1 }),
      );
      const tried = words.flatMap(spellings).flatMap((written) => lines.map((line) => `${line} ${written}`));
      const keys = (moves: string[]) => new Set(moves.flatMap((move) => placed(table, move)?.key ?? []));
      expect(keys(crossword.legalMoves(table.state, table.world).map(({ move }) => move))).toEqual(keys(tried));
    },
  );
  fc.assert(property, { seed: 3, numRuns: 6 });
});
