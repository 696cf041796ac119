import {
  type Board,
  columnOf,
  columnsOf,
  rowOf,
  type Square,
  sizeOf,
  squareName,
  strideOf,
} from '../../../../shared/games/crossword/rules/board.ts';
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
  const size = sizeOf(board);
  const squares = laid.map(({ square }) => square);
  const first = Math.min(...squares);
  const [row, column] = [rowOf(first, size), columnOf(first, size)];
  const down = squares.some((square) => rowOf(square, size) !== row);
  if (down && squares.some((square) => columnOf(square, size) !== column)) {
    return { flaw: 'The tiles must lie in one row or one column' };
  }
  let word = '';
  for (let square = first; square <= Math.max(...squares); square += strideOf(down, size)) {
    const tile = laid.find((each) => each.square === square)?.tile ?? letterOf(board[square] ?? '');
    if (!tile) return { flaw: `The word has a gap at ${squareName(square, size)}` };
    // In brackets, each tile is read as exactly itself: a blank as a blank, and C then H never as CH.
    word += `[${tile}]`;
  }
  return { move: `${down ? squareName(first, size) : `${row + 1}${columnsOf(size)[column]}`} ${word}` };
}

/** The squares of the word in a move as the server writes it. */
export function squaresOfMove(move: string, size: number): Square[] {
  const [, across, column = '', down, word] = /^(\d*)([A-U])(\d*) (.+)$/.exec(move) ?? [];
  if (!word) return [];
  const start = (Number(across || down) - 1) * size + columnsOf(size).indexOf(column);
  return splitTiles(word).map((_, index) => start + index * strideOf(Boolean(down), size));
}

/** The tiles that a move, as the server writes it, adds to this board. */
export function laidBy(move: string, board: Board): Laid[] {
  const tiles = splitTiles(move.slice(move.indexOf(' ') + 1));
  return squaresOfMove(move, sizeOf(board)).flatMap((square, index) => {
    const tile = tiles[index];
    return tile && !board[square] ? { square, tile } : [];
  });
}
