import { expect, test } from 'vitest';
import { type Draft, fitted, laidIn, NO_DRAFT, type, undo } from '../../../client/web/games/crossword/draft.ts';
import { moveOf, squaresOfMove } from '../../../client/web/games/crossword/notation.ts';
import { type Board, centreOf, EMPTY_BOARD, emptyBoard } from '../../../shared/games/crossword/rules/board.ts';

const CENTRE = centreOf(15);

/** A board with these tiles across from H8, and a dot for each gap. */
const boardWith = (row: string): Board =>
  EMPTY_BOARD.map((_, square) => row.split(' ')[square - CENTRE]?.replace('.', '') || null);

/** A capital is typed with Shift. */
function typed(rack: string, keys: string, board = EMPTY_BOARD): Draft {
  const start = { ...fitted(NO_DRAFT, rack.split(' '), board), cursor: CENTRE };
  return [...keys].reduce<Draft>((draft, key) => type(draft, board, key, CENTRE, key !== key.toLowerCase()), start);
}

const written = ({ held }: Draft, board = EMPTY_BOARD) => moveOf(board, laidIn(held)).move;

test.each([
  ['C A T ?', 'cot', '8H [C][T]'],
  ['C A T ?', 'cOt', '8H [C][o][T]'],
  ['C A T ?', 'CAT', '8H [C][A][T]'],
  ['CH E', 'che', '8H [CH][E]'],
  ['C H CH E', 'chec', '8H [CH][E][C]'],
  ['C H E', 'che', '8H [C][H][E]'],
  ['L LL A', 'lla', '8H [LL][A]'],
  ['L·L A', 'all', '8H [A][L·L]'],
  ['QU E', 'que', '8H [QU][E]'],
])('with the rack %s, typing %s lays %s', (rack, keys, move) => {
  expect(written(typed(rack, keys))).toBe(move);
});

test.each([
  ['. A', 'cat', '8H [C][A][T]'],
  ['. A', 'ct', '8H [C][A][T]'],
  ['C A', 'cats', '8J [T][S]'],
  ['. a', 'cat', '8H [C][A][T]'],
  ['. CH', 'achs', '8H [A][CH][S]'],
])('over the tiles %s, typing %s lays %s', (row, keys, move) => {
  const board = boardWith(row);
  expect(written(typed('C A T S', keys, board), board)).toBe(move);
});

test('a question mark asks what the blank stands for', () => {
  expect(typed('A ?', 'a?').blank).toEqual({ slot: 1, square: CENTRE + 1 });
});

test('typing stops at the edge, and Backspace goes on from there', () => {
  const board = boardWith('. A A A A A A');
  const draft = typed('B C D', 'bcd', board);
  expect(laidIn(draft.held).map(({ tile }) => tile)).toEqual(['B', 'C']);
  expect(undo(draft).cursor).toBe(CENTRE + 7);
});

test.each([
  [5, 3, false, '1D [A][B]'],
  [5, 19, true, 'E4 [A][B]'],
  [21, 439, false, '21T [A][B]'],
  [21, 419, true, 'U20 [A][B]'],
])('on a board of %i, typing from square %i stops at its own edge', (size, cursor, down, move) => {
  const board = emptyBoard(size);
  const start = { ...fitted(NO_DRAFT, ['A', 'B', 'C'], board), cursor, down };
  const draft = [...'abc'].reduce<Draft>((now, key) => type(now, board, key, undefined, false), start);
  expect(written(draft, board)).toBe(move);
  expect(squaresOfMove(move, size)).toEqual(laidIn(draft.held).map(({ square }) => square));
});

test('a new rack keeps the order of the old tiles, and a square that was taken gives its tile back', () => {
  const { held } = fitted(typed('T A C X', 'ca'), ['A', 'C', 'E', 'T'], boardWith('Z'));
  expect(held.map(({ tile, laid }) => `${tile}${laid ? '*' : ''}`)).toEqual(['T', 'A*', 'C', 'E']);
});
