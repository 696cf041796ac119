import { expect, test } from 'vitest';
import { analyseCrossword } from '../../../../shared/games/crossword/index.ts';
import { accepted, bundled, lexiconsFrom, refusal } from '../../words/fixtures.ts';

const EMPTY_ROW = '.'.repeat(15);

/** A board whose rows from the eighth on begin like these. */
const boardWith = (...rows: string[]): string[] =>
  Array.from({ length: 15 }, (_, row) => (rows[row - 7] ?? '').padEnd(15, '.'));

const movesOf = (words: string, board: string[], rack: string) =>
  accepted(analyseCrossword({ board, rack }, lexiconsFrom(words))).moves.map(({ move, score }) => `${move} ${score}`);

test('one tile that makes a word both ways is one move', () => {
  const board = boardWith(
    '.......XA', //
    '.......A.',
  );
  expect(movesOf('at', board, 'T')).toEqual(['9H AT 6']);
});

test('a blank that could stand for either of two equal letters gives two moves', () => {
  expect(movesOf('pop', boardWith('....O'), 'P?').filter((move) => move.startsWith('8'))).toEqual([
    '8D POp 7',
    '8D pOP 4',
  ]);
});

test('an empty board is opened across and down', () => {
  expect(movesOf('qi', boardWith(), 'qi').sort()).toEqual(['8G QI 22', '8H QI 22', 'H7 QI 22', 'H8 QI 22']);
});

test('strings, arrays and CGP give the same answer, and the limit cuts only the list', () => {
  const board = boardWith('...JOInT');
  const expected = accepted(analyseCrossword({ board, rack: 'SEQZRL?' }, bundled));
  const arrays = {
    board: board.map((row) => [...row].map((tile) => (tile === '.' ? null : tile))),
    rack: [...'SEQZRL?'],
  };
  const cgp = '15/15/15/15/15/15/15/3JOInT7/15/15/15/15/15/15/15 SEQZRL?/ABC 0/38 0 lex NWL20;';
  expect([accepted(analyseCrossword(arrays, bundled)), accepted(analyseCrossword({ cgp }, bundled))]).toEqual([
    expected,
    expected,
  ]);
  expect(expected.moves).toHaveLength(20);
  expect(accepted(analyseCrossword({ cgp, limit: 50_000 }, bundled)).moves).toHaveLength(expected.count);
});

test('a Spanish C and H do not make the CH tile', () => {
  const count = (rack: string | string[]) =>
    accepted(analyseCrossword({ board: boardWith(), rack, tiles: 'es' }, lexiconsFrom('che'))).count;
  expect(['CHE', ['C', 'H', 'E'], '[CH]E', ['CH', 'E']].map(count)).toEqual([0, 0, 4, 4]);
});

test.each([
  [{ board: [EMPTY_ROW], rack: 'A' }, 'invalid-position', /15 rows/],
  [{ board: boardWith().with(2, 'AB'), rack: 'A' }, 'invalid-position', /Row 3 has 2/],
  [{ board: boardWith('?'), rack: 'A' }, 'invalid-position', /Row 8.*"\?"/],
  [{ board: boardWith(), rack: 'ABCDEFGH' }, 'invalid-position', /1 to 7/],
  [{ board: boardWith(), rack: '???' }, 'invalid-position', /2 blanks/],
  [{ cgp: '15/15' }, 'invalid-position', /CGP/],
  [{ cgp: '999999999999 A/' }, 'invalid-position', /21 squares/],
  [{ board: boardWith() }, 'invalid-request', /rack/],
  [{ board: boardWith(), rack: 'A', limit: 50_001 }, 'invalid-request', /limit/],
  [{ board: boardWith(), rack: 'A', lexicon: 'nowhere' }, 'invalid-request', /lexicon/],
])('a bad question is refused (%#)', (question, code, detail) => {
  expect(analyseCrossword(question, bundled)).toMatchObject(refusal(code, detail));
});

test('CGP takes its tiles from a lexicon that is known to be of another language', () => {
  const analyse = (lex) =>
    analyseCrossword({ cgp: `${'15/'.repeat(14)}15 CT?/ 0/0 0 lex ${lex};`, lexicon: 'en' }, bundled);
  expect(['CSW24', 'DSW25'].map((lex) => accepted(analyse(lex)).moves[0].score)).toEqual([8, 14]);
  expect(analyse('SLV26')).toMatchObject(refusal('invalid-position', /SLV26/));
});

test('nothing joins a word in which a blank is a letter with no tile', () => {
  const analyse = (word) =>
    analyseCrossword(
      { cgp: `${'15/'.repeat(7)}6${word}6${'/15'.repeat(7)} AS/ 0/0 0 ld swedish;`, limit: 99 },
      lexiconsFrom('aeb aebs ebs saeb aa es'.replaceAll(' ', '\n')),
    );
  expect(accepted(analyse('wEB')).moves.map(({ move }) => move)).toEqual(['H8 ES']);
  expect(analyse('WEB')).toMatchObject(refusal('invalid-position', /Row 8: "W" is no Swedish tile/));
});
