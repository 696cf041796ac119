import { type Side, WHITE } from '../rules/piece.ts';

/** The least loss of an inaccuracy, a mistake and a blunder. */
export const THRESHOLDS = [0.1, 0.2, 0.3] as const;

/** Lichess's winning chances: from -1 for a lost position to 1 for a won one. */
export const chancesOf = (centipawns: number): number => 2 / (1 + Math.exp(-0.00368208 * centipawns)) - 1;

/** How far the mover's chances fell between two evaluations for White. */
export const lossOf = (before: number, after: number, mover: Side): number =>
  Math.max(0, (chancesOf(before) - chancesOf(after)) * (mover === WHITE ? 1 : -1));
