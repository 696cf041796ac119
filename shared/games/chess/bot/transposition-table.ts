import { seededRandom } from '../../../random.ts';
import { legalMoves } from '../rules/legal-moves.ts';
import type { Move } from '../rules/move.ts';
import { EMPTY } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';

const random = seededRandom(1);
/** Below 2⁴⁶, so that a whole board's sum is exact in a double. */
const randomKey = () => random(2 ** 23) * 2 ** 23 + random(2 ** 23);
const PIECE_KEYS = Float64Array.from({ length: 15 * 64 }, randomKey);
const TURN_KEY = randomKey();
const EN_PASSANT_KEY = random(2 ** 30) * 512 + 1;
const CASTLING_KEY = random(2 ** 30) * 2 + 1;

/** A Zobrist hash, summed where others use XOR, which JavaScript would cut to 32 bits. */
export function hashOf({ board, turn, castling, enPassant }: Position): number {
  let hash = turn * TURN_KEY + castling * CASTLING_KEY + (enPassant + 1) * EN_PASSANT_KEY;
  for (let square = 0; square < 64; square++) {
    if (board[square] !== EMPTY) hash += PIECE_KEYS[board[square]! * 64 + square]!;
  }
  return hash;
}

/** What a stored score says of the true one. */
export const LOWER_BOUND = 1;
export const UPPER_BOUND = 2;
export const EXACT: number = LOWER_BOUND | UPPER_BOUND;

const MOST_SLOTS = 2 ** 18;
const LONGEST_LINE = 8;

/** What the search has learnt of each position, in at most 3.5 MB. */
export class TranspositionTable {
  readonly hashes: Float64Array;
  readonly moves: Uint16Array;
  readonly scores: Int16Array;
  readonly depths: Uint8Array;
  readonly bounds: Uint8Array;

  constructor(nodes: number) {
    const slots = Math.min(MOST_SLOTS, 2 ** Math.ceil(Math.log2(nodes)));
    this.hashes = new Float64Array(slots);
    this.moves = new Uint16Array(slots);
    this.scores = new Int16Array(slots);
    this.depths = new Uint8Array(slots);
    this.bounds = new Uint8Array(slots);
  }

  slotOf(hash: number): number {
    return hash & (this.hashes.length - 1);
  }

  store(hash: number, move: Move, score: number, depth: number, bound: number): void {
    const slot = this.slotOf(hash);
    // Where no move beat alpha there is no best one, so an earlier one is kept.
    if (bound !== UPPER_BOUND || this.hashes[slot] !== hash) this.moves[slot] = move;
    this.hashes[slot] = hash;
    this.scores[slot] = score;
    this.depths[slot] = depth;
    this.bounds[slot] = bound;
  }

  /** A move, and the best replies in turn for as far as they are stored. */
  lineFrom(start: Position, first: Move): Move[] {
    const line = [first];
    for (let position = start.after(first); line.length < LONGEST_LINE; ) {
      const hash = hashOf(position);
      const move = this.moves[this.slotOf(hash)]!;
      if (this.hashes[this.slotOf(hash)] !== hash || !legalMoves(position).includes(move)) break;
      line.push(move);
      position = position.after(move);
    }
    return line;
  }
}
