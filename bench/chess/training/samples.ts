// A sample is 68 bytes: the piece on each square, the side to move, a spare byte, and its score in 16 bits.
import type { Position } from '../../../shared/games/chess/rules/position.ts';

export const SAMPLE_BYTES = 68;
export const TURN_BYTE = 64;
export const SCORE_BYTE = 66;

export function sampleOf({ board, turn }: Position, score: number): Buffer {
  const sample = Buffer.alloc(SAMPLE_BYTES);
  sample.set(board);
  sample[TURN_BYTE] = turn;
  sample.writeInt16LE(score, SCORE_BYTE);
  return sample;
}
