// Scores are whole centipawns for the side to move. Being mated in n plies scores n - MATE.
import { type Side, WHITE } from '../rules/piece.ts';

export const MATE = 30_000;
export const MOST_PLIES = 64;
/** Any score beyond this is a forced mate. */
export const MATE_THRESHOLD: number = MATE - 2 * MOST_PLIES;

/** A minus sign would make -0 of a draw, and V8 would then give up integers for the whole search. */
export const negated = (score: number): number => 0 - score;

/** A mate is scored from the root but stored in the table from its own position. */
export function shiftMateScore(score: number, plies: number): number {
  if (Math.abs(score) <= MATE_THRESHOLD) return score;
  return score > 0 ? score + plies : score - plies;
}

/** Beyond ten pawns, a mate included, a lead is simply decisive. */
const GREATEST_EVALUATION = 1_000;
/** A short search understates a lead. This brings it closest to Stockfish's in the games of bench/chess/agreement.ts. */
const STRETCH = 1.2;

/** For White, and within ten pawns. */
export const forWhite = (score: number, turn: Side): number =>
  Math.min(GREATEST_EVALUATION, Math.max(-GREATEST_EVALUATION, turn === WHITE ? score : negated(score)));

/** A search's score as players are shown it. */
export const evaluationOf = (score: number, turn: Side): number => forWhite((score * STRETCH) | 0, turn);
