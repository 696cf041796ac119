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

export const sizeOf = (board: Board): number => Math.sqrt(board.length);
export const emptyBoard = (size: number): Board => Array(size * size).fill(null);
export const centreOf = (size: number): Square => (size * size - 1) / 2;
export const columnsOf = (size: number): string => 'ABCDEFGHIJKLMNOPQRSTU'.slice(0, size);

/** Of the standard board, as is any `size` that is left out. */
export const COLUMNS = columnsOf(SIZE);
export const EMPTY_BOARD = emptyBoard(SIZE);

export const rowOf = (square: Square, size = SIZE): number => Math.floor(square / size);
export const columnOf = (square: Square, size = SIZE): number => square % size;
export const squareName = (square: Square, size = SIZE): string =>
  `${columnsOf(size)[columnOf(square, size)]}${rowOf(square, size) + 1}`;

export const strideOf = (down: boolean, size = SIZE): number => (down ? size : 1);

/** How many squares lie between the edge of the board and the start of the line. */
export const offsetOf = ({ start, down }: Line, size: number): number => (down ? rowOf : columnOf)(start, size);

export const isEmpty = (board: Board): boolean => board.every((tile) => tile === null);

export function rowsOf(board: Board): (Tile | null)[][] {
  const size = sizeOf(board);
  return Array.from({ length: size }, (_, row) => board.slice(row * size, (row + 1) * size));
}

/** The squares that a placement fills. */
export function squaresOf(board: Board, { start, down, tiles }: Placement): Square[] {
  const stride = strideOf(down, sizeOf(board));
  const squares: Square[] = [];
  for (let square = start; squares.length < tiles.length; square += stride) {
    if (!board[square]) squares.push(square);
  }
  return squares;
}

export function lay(board: Board, { start, down, tiles }: Placement): Board {
  const stride = strideOf(down, sizeOf(board));
  const after = [...board];
  let square = start;
  for (const tile of tiles) {
    while (after[square]) square += stride;
    after[square] = tile;
  }
  return after;
}

/** A square with the unbroken run of tiles on either side of it. */
export function runThrough(board: Board, square: Square, down: boolean): Square[] {
  const size = sizeOf(board);
  const stride = strideOf(down, size);
  const offset = offsetOf({ start: square, down }, size);
  const run = [square];
  for (let back = 1; back <= offset && board[square - back * stride]; back++) run.unshift(square - back * stride);
  for (let on = 1; offset + on < size && board[square + on * stride]; on++) run.push(square + on * stride);
  return run;
}
