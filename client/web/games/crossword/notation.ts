import {
  type Board,
  COLUMNS,
  columnOf,
  rowOf,
  type Square,
  squareName,
  strideOf,
} from '../../../../shared/games/crossword/rules/board.ts';
import { SIZE } from '../../../../shared/games/crossword/rules/premiums.ts';
import { splitTiles } from '../../../../shared/words/spelling.ts';
import { letterOf, type Tile } from '../../../../shared/words/tiles.ts';

/** A tile on the board that is not yet played. A blank is in lower case. */
export interface Laid {
  readonly square: Square;
  readonly tile: Tile;
}

/** The move that the laid tiles write, or why they write none. All other judging is the server's. */
export function moveOf(board: Board, laid: readonly Laid[]): { move?: string; flaw?: string } {
  if (laid.length === 0) return {};
  const squares = laid.map(({ square }) => square);
  const first = Math.min(...squares);
  const down = squares.some((square) => rowOf(square) !== rowOf(first));
  if (down && squares.some((square) => columnOf(square) !== columnOf(first))) {
    return { flaw: 'The tiles must lie in one row or one column' };
  }
  let word = '';
  for (let square = first; square <= Math.max(...squares); square += strideOf(down)) {
    const tile = laid.find((each) => each.square === square)?.tile ?? letterOf(board[square] ?? '');
    if (!tile) return { flaw: `The word has a gap at ${squareName(square)}` };
    // In brackets, each tile is read as exactly itself: a blank as a blank, and C then H never as CH.
    word += `[${tile}]`;
  }
  return { move: `${down ? squareName(first) : `${rowOf(first) + 1}${COLUMNS[columnOf(first)]}`} ${word}` };
}

/** The squares of the word in a move as the server writes it. */
export function squaresOfMove(move = ''): Square[] {
  const [, across, column = '', down, word] = /^(\d*)([A-O])(\d*) (.+)$/.exec(move) ?? [];
  if (!word) return [];
  const start = (Number(across || down) - 1) * SIZE + COLUMNS.indexOf(column);
  return splitTiles(word).map((_, index) => start + index * strideOf(Boolean(down)));
}
