import type { Side } from './piece.ts';

/** From 0 for a1, along each rank, to 63 for h8. Files and ranks count from 0 too. */
export type Square = number;
export const NOWHERE: Square = -1;

export const SQUARES: readonly Square[] = Array.from({ length: 64 }, (_, square) => square);
export const FILES: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7];
export const RANKS_DOWNWARDS: readonly number[] = [7, 6, 5, 4, 3, 2, 1, 0];

export const squareAt = (file: number, rank: number): Square => rank * 8 + file;
export const fileOf = (square: Square): number => square & 7;
export const rankOf = (square: Square): number => square >> 3;
export const isDark = (square: Square): boolean => (fileOf(square) + rankOf(square)) % 2 === 0;

export const homeRank = (side: Side): number => side * 7;
/** The rank as that side sees it: 0 is its home, and its pawns promote on 7. */
export const rankFor = (side: Side, square: Square): number => rankOf(square) ^ homeRank(side);
/** What a pawn adds to its square with each step. */
export const forwardFor = (side: Side): number => 8 - side * 16;

/** The highest member of a set of squares or files that is kept as bits. */
export const highestBit = (bits: number): number => 31 - Math.clz32(bits);

/** In king's steps. */
export const distance = (from: Square, to: Square): number =>
  Math.max(Math.abs(fileOf(from) - fileOf(to)), Math.abs(rankOf(from) - rankOf(to)));

export const fileName = (file: number): string => 'abcdefgh'.charAt(file);
export const squareName = (square: Square): string => fileName(fileOf(square)) + (rankOf(square) + 1);
export const fileFromName = (letter: string): number => (letter.charCodeAt(0) | 32) - 97;
export const squareFromName = (name: string): Square => squareAt(fileFromName(name), name.charCodeAt(1) - 49);
