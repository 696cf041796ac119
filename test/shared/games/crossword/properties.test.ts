import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crossword, replayCrossword } from '../../../../shared/games/crossword/index.ts';
import { writeLine } from '../../../../shared/games/crossword/notation/placement.ts';
import { type Board, type Placement, squaresOf } from '../../../../shared/games/crossword/rules/board.ts';
import { unpack } from '../../../../shared/games/crossword/rules/move.ts';
import type { State } from '../../../../shared/games/crossword/rules/state.ts';
import { pick } from '../../../../shared/random.ts';
import { unplayed } from '../../../../shared/words/tiles.ts';
import { accepted, lexiconsFrom } from '../../words/fixtures.ts';
import { AFTERWARDS, SPECTATOR, Table } from './table.ts';

const layouts = fc.constantFrom(5, 7, 9).chain((size) => {
  const row = fc.string({ unit: fc.constantFrom(...'....dtqDTQ'), minLength: size, maxLength: size });
  return fc.array(row, { minLength: size, maxLength: size });
});

/** Of these letters, with tiles enough for the racks of four. */
const distributions = (letters: string, least: number) =>
  fc.record({
    ...Object.fromEntries(
      [...letters].map((letter) => [
        letter,
        fc.record({ count: fc.integer({ min: least, max: 9 }), points: fc.nat(99) }),
      ]),
    ),
    '?': fc.record({ count: fc.nat(4), points: fc.constant(0) }),
  });

const racks = { rackSize: fc.integer({ min: 5, max: 9 }), bingoBonus: fc.nat(999) };

const games = fc.record({
  seed: fc.nat(),
  seats: fc.integer({ min: 2, max: 4 }),
  tiles: fc.constantFrom('en', 'es', 'pl', 'ca'),
  challenge: fc.constantFrom('void', 'single', 'five-point', 'ten-point', 'double'),
  endRack: fc.constantFrom('transfer', 'double'),
});

const allTiles = ({ board, bag, players }: State) =>
  [...board.flatMap((tile) => (tile ? unplayed(tile) : [])), ...bag, ...players.flatMap(({ rack }) => rack)].sort();

const variantGames = fc.record({
  seed: fc.nat(),
  seats: fc.integer({ min: 1, max: 4 }),
  endRack: fc.constantFrom('transfer', 'double'),
  lexicon: fc.constant('en-common'),
  layout: layouts,
  distribution: distributions('ADEINORST', 4),
  ...racks,
});

test.each([
  ['standard game', games],
  ['variant', variantGames],
])('through any %s tiles are conserved, and its record replays to the same scores', (_, seatings) => {
  const property = fc.property(seatings, fc.array(fc.nat(200_000), { maxLength: 4 }), (seating, overtimeMs) => {
    const table = new Table(seating).playOut().chargeOvertime(...overtimeMs);
    for (const { after } of table.steps) expect(allTiles(after).join()).toBe(table.start.variant.set.bag.join());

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

/** A word with up to so many of its letters as blanks, in brackets so that its case always counts. */
function spellings(word: string, blanks: number): string[] {
  const written = [...word].reduce<string[]>(
    (heads, letter) => heads.flatMap((head) => [`${head}[${letter}]`, `${head}[${letter.toLowerCase()}]`]),
    [''],
  );
  return written.filter((each) => each.replace(/[^a-z]/g, '').length <= blanks);
}

/** Tries every word on every line. The hints must be just those that the referee accepts, each once and at its score. */
function expectHintsToMatchSearch(table: Table, words: readonly string[]): void {
  const size = table.state.variant.layout.length;
  const blanks = table.rack(table.state.turn).replace(/[^?]/g, '').length;
  const lines = Array.from({ length: 2 * size * size }, (_, index) =>
    writeLine({ start: index >> 1, down: index % 2 === 1 }, size),
  );
  const tried = words
    .flatMap((word) => spellings(word, blanks))
    .flatMap((word) => lines.map((line) => `${line} ${word}`));
  const found = new Set(tried.flatMap((move) => placed(table, move) ?? []).map(({ key, score }) => `${key} ${score}`));
  const hints = crossword.legalMoves(table.state, table.world).filter(({ move }) => move !== '-');
  expect(hints.map(({ move, score }) => `${placed(table, move)?.key} ${score}`).sort()).toEqual([...found].sort());
}

const wordLists = (letters: string, maxLength: number) =>
  fc.uniqueArray(fc.string({ unit: fc.constantFrom(...letters), minLength: 2, maxLength }), {
    minLength: 10,
    maxLength: 14,
  });

test('the generator lists each move that the referee accepts', () => {
  const rack = fc.constantFrom('AABEE', '?ABE', '??AB', 'B?', 'E');
  const property = fc.property(wordLists('AEB', 4), rack, fc.nat(12), (words, rack, turns) => {
    const table = new Table({ lexicons: lexiconsFrom(words.join('\n')) });
    for (let turn = 0; turn < turns && !table.result; turn++) {
      const [best] = crossword.legalMoves(table.withRacks('AAEEBB?', 'AAEEBB?').state, table.world);
      table.play(best!.move);
    }
    table.state = { ...table.withRacks(rack, rack).state, ending: null };
    expectHintsToMatchSearch(table, words);
  });
  fc.assert(property, { seed: 3, numRuns: 6 });
});

test('on any layout and with any tiles, the generator agrees with a search through the referee', () => {
  const seatings = fc.record({ seed: fc.nat(), layout: layouts, distribution: distributions('ABE', 6), ...racks });
  // C has no tile, so only a blank can be it.
  const property = fc.property(wordLists('AABEEC', 6), seatings, fc.nat(5), (words, seating, turns) => {
    const table = new Table({ ...seating, lexicons: lexiconsFrom(words.join('\n')) });
    for (let turn = 0; turn < turns && !table.result; turn++) {
      table.play(pick(crossword.legalMoves(table.state, table.world), table.world.random).move);
    }
    table.state = table.steps.at(-1)?.before ?? table.state;
    expectHintsToMatchSearch(table, words);
  });
  fc.assert(property, { seed: 4, numRuns: 40 });
});
