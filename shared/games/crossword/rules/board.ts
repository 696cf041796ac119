import type { Tile } from '../../../words/tiles.ts';
import { SIZE } from './premiums.ts';

/** Counts from 0 at A1, row by row. */
export type Square = number;

export type Board = readonly (Tile | null)[];

/** The first square of a word, and the way it reads. */
export interface Line {
  readonly start: Square;
  readonly down: boolean;
}

/** Tiles from a rack, which go on the empty squares of the line in turn. */
export interface Placement extends Line {
  readonly tiles: readonly Tile[];
}

export const COLUMNS = 'ABCDEFGHIJKLMNO';
export const SQUARES = SIZE * SIZE;
export const CENTRE: Square = (SQUARES - 1) / 2;
export const EMPTY_BOARD: Board = Array(SQUARES).fill(null);

export const rowOf = (square: Square): number => Math.floor(square / SIZE);
export const columnOf = (square: Square): number => square % SIZE;
export const squareName = (square: Square): string => `${COLUMNS[columnOf(square)]}${rowOf(square) + 1}`;

export const strideOf = (down: boolean): number => (down ? SIZE : 1);

/** How many squares lie between the edge of the board and the start of the line. */
export const offsetOf = ({ start, down }: Line): number => (down ? rowOf(start) : columnOf(start));

export const isEmpty = (board: Board): boolean => board.every((tile) => tile === null);

export const rowsOf = (board: Board): (Tile | null)[][] =>
  Array.from({ length: SIZE }, (_, row) => board.slice(row * SIZE, (row + 1) * SIZE));

/** The squares that a placement fills. */
export function squaresOf(board: Board, { start, down, tiles }: Placement): Square[] {
  const squares: Square[] = [];
  for (let square = start; squares.length < tiles.length; square += strideOf(down)) {
    if (!board[square]) squares.push(square);
  }
  return squares;
}

export function lay(board: Board, { start, down, tiles }: Placement): Board {
  const after = [...board];
  let square = start;
  for (const tile of tiles) {
    while (after[square]) square += strideOf(down);
    after[square] = tile;
  }
  return after;
}

/** A square with the unbroken run of tiles on either side of it. */
export function runThrough(board: Board, square: Square, down: boolean): Square[] {
  const stride = strideOf(down);
  const offset = offsetOf({ start: square, down });
  const run = [square];
  for (let back = 1; back <= offset && board[square - back * stride]; back++) run.unshift(square - back * stride);
  for (let on = 1; offset + on < SIZE && board[square + on * stride]; on++) run.push(square + on * stride);
  return run;
}
