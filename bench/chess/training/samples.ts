// A sample is 68 bytes: the piece on each square, the side to move, a spare byte, and its score in 16 bits.
import { KING, opponentOf, pieceOf } from '../../../shared/games/chess/rules/piece.ts';
import { Position } from '../../../shared/games/chess/rules/position.ts';

export const SAMPLE_BYTES = 68;
const TURN_BYTE = 64;
const SCORE_BYTE = 66;

export function sampleOf({ board, turn }: Position, score: number): Buffer {
  const sample = Buffer.alloc(SAMPLE_BYTES);
  sample.set(board);
  sample[TURN_BYTE] = turn;
  sample.writeInt16LE(score, SCORE_BYTE);
  return sample;
}

/** The position is one object, set up again for each sample, and only as far as an evaluation needs. */
export function* readSamples(file: Buffer): Generator<{ position: Position; score: number }> {
  const position = new Position();
  for (let at = 0; at + SAMPLE_BYTES <= file.length; at += SAMPLE_BYTES) {
    position.board.set(file.subarray(at, at + TURN_BYTE));
    position.turn = file[at + TURN_BYTE]!;
    position.king = position.board.indexOf(pieceOf(position.turn, KING));
    position.enemyKing = position.board.indexOf(pieceOf(opponentOf(position.turn), KING));
    yield { position, score: file.readInt16LE(at + SCORE_BYTE) };
  }
}
