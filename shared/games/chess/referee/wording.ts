import { type Refusal, refuse } from '../../../verdict.ts';
import { pieceName } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import { type Square, squareName } from '../rules/square.ts';

/** In the order in which they are tested. */
export const FAULT_CODES = [
  'unreadable-move',
  'ambiguous-move',
  'no-piece',
  'not-your-piece',
  'cannot-castle',
  'wrong-pattern',
  'path-blocked',
  'own-piece',
  'into-check',
  'in-check',
  'pinned',
  'promotion-required',
] as const;

export interface Fault {
  readonly code: (typeof FAULT_CODES)[number];
  readonly cause: string;
  /** Where the cause stands. */
  readonly square?: Square;
  readonly candidates?: readonly string[];
}

export const label = (square: Square): string => squareName(square).toUpperCase();
export const arrow = (from: Square, to: Square): string => `${label(from)} -> ${label(to)}`;
export const pieceOn = (position: Position, square: Square): string =>
  `${pieceName(position.pieceAt(square))} on ${label(square)}`;

export function refusal(attempt: string, { code, cause, square, candidates }: Fault): Refusal {
  return refuse(code, `${attempt} is invalid, ${cause}. You're still in charge`, {
    ...(square !== undefined && { square: squareName(square) }),
    ...(candidates && { candidates }),
  });
}
