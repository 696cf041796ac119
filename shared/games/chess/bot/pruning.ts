// The rules of thumb by which the search skips lines. Margins are in centipawns.
import { belongsTo, KING, kindOf, PAWN } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';

const SHALLOW = 3;
export const EVERY_MOVE = 512;

/** With only pawns to move, zugzwang is likely, and a null move proves nothing. */
export function hasNonPawnMaterial({ board, turn }: Position): boolean {
  for (let square = 0; square < 64; square++) {
    const piece = board[square]!;
    if (belongsTo(piece, turn) && kindOf(piece) !== PAWN && kindOf(piece) !== KING) return true;
  }
  return false;
}

/** Reverse futility pruning: so far ahead that the few plies left are unlikely to change it. */
export const isFarAhead = (lead: number, depth: number): boolean => depth <= SHALLOW && lead >= 120 * depth;

/** Futility and late-move pruning: how many moves to try before giving up on the quiet ones. */
export function moveLimitFor(deficit: number, depth: number): number {
  if (depth > SHALLOW) return EVERY_MOVE;
  return deficit >= 60 + 110 * depth ? 1 : 6 + 4 * depth * depth;
}

const LOGARITHMS = Float64Array.from({ length: EVERY_MOVE }, (_, count) => Math.log(Math.max(1, count)));

/** Late-move reduction: by how many plies to shorten the first search of a quiet move that is late in the order. */
export function reductionFor(depth: number, tried: number, isZeroWindow: boolean): number {
  if (depth < 3 || tried < 3) return 0;
  const reduction = (0.6 + (LOGARITHMS[depth]! * LOGARITHMS[tried]!) / 2.4) | 0;
  return Math.min(depth - 2, isZeroWindow ? reduction : reduction - 1);
}
