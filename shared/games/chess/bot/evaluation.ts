import type { Board } from '../rules/attacks.ts';
import {
  BISHOP,
  BLACK,
  EMPTY,
  KING,
  type Kind,
  KNIGHT,
  kindOf,
  opponentOf,
  PAWN,
  pieceOf,
  QUEEN,
  ROOK,
  type Side,
  sideOf,
  WHITE,
} from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import { RAYS } from '../rules/rays.ts';
import { distance, fileOf, type Square } from '../rules/square.ts';
import { PawnStructure } from './pawns.ts';
import { negated } from './score.ts';
import {
  ATTACKED_BY_PAWN,
  BISHOP_PAIR,
  centrality,
  endgameOf,
  HALF_OPEN_FILE,
  KING_ATTACK_WEIGHTS,
  MOBILITY,
  middlegameOf,
  OPEN_FILE,
  PHASE,
  PIECE_VALUES,
  pieceSquareValue,
  TEMPO,
  USUAL_MOBILITY,
  type Weight,
  weight,
} from './weights.ts';

/** Keeps a board full of queens from scoring like a mate. */
export const GREATEST_LEAD = 20_000;

const OPENING_PHASE = 24;
const ENDGAME_PHASE = 6;
/** Before the endgame, all but material and placement seldom adds up to more than this. */
const LAZY_MARGIN = 300;
const NON_PAWN_VALUES = PIECE_VALUES.map((value, kind) => (kind === PAWN || kind === KING ? 0 : value));

/** By king × 64 + square: 1 for the squares around the king. */
export const KING_ZONE: Uint8Array = Uint8Array.from({ length: 64 * 64 }, (_, index) =>
  Number(distance(index >> 6, index & 63) === 1),
);

/** Writes the occupied squares into `squares` and counts them, with no branch for the processor to guess wrong. */
export function listOccupied(board: Board, squares: Uint8Array): number {
  let count = 0;
  for (let square = 0; square < 64; square++) {
    squares[count] = square;
    count += (board[square]! + 15) >> 4;
  }
  return count;
}

/** Scores positions without looking ahead. */
export interface Evaluator {
  /** For the side to move. A score far outside `alpha` and `beta` may be rough. */
  evaluate(position: Position, alpha: number, beta: number): number;
}

/** The hand-written evaluation. It keeps its tallies between calls only so that it allocates nothing. */
export class HandEvaluator implements Evaluator {
  private readonly pawns = new PawnStructure();
  private readonly occupied = new Uint8Array(64);
  /** By piece. */
  private readonly counts = new Uint8Array(16);
  /** By side: the value of all but king and pawns, and the weight and number of its attackers at the enemy king. */
  private readonly material = new Int32Array(2);
  private readonly kingAttack = new Int32Array(2);
  private readonly kingAttackers = new Int32Array(2);
  private phase = 0;

  /** Lazy: a score far outside `alpha` and `beta` counts only material and placement. */
  evaluate(position: Position, alpha: number, beta: number): number {
    const { board, turn, king, enemyKing } = position;
    const { occupied, pawns } = this;
    const pieceCount = listOccupied(board, occupied);
    let balance = this.count(board, pieceCount);
    if (turn === BLACK) balance = negated(balance);
    const lazyScore = this.scoreOf(position, balance);
    const isFarOutside = lazyScore < alpha - LAZY_MARGIN || lazyScore > beta + LAZY_MARGIN;
    if (this.phase > ENDGAME_PHASE && isFarOutside) return lazyScore;

    pawns.scan(board, occupied, pieceCount);
    for (let side = WHITE; side <= BLACK; side++) this.kingAttack[side] = this.kingAttackers[side] = 0;
    for (let index = 0; index < pieceCount; index++) {
      const square = occupied[index]!;
      const side = sideOf(board[square]!);
      const kind = kindOf(board[square]!);
      let value: Weight;
      if (kind === PAWN) value = pawns.pawnValue(position, side, square);
      else if (kind === KING) value = pawns.shelterOf(side, square);
      else value = this.activity(board, side, kind, square, side === turn ? enemyKing : king);
      balance = side === turn ? balance + value : balance - value;
    }
    return this.scoreOf(position, balance + this.coordination(turn) - this.coordination(opponentOf(turn)));
  }

  /** Counts the pieces, and gives what they are worth to White where they stand. */
  private count(board: Board, pieceCount: number): Weight {
    const { counts, material } = this;
    for (let piece = 0; piece < counts.length; piece++) counts[piece] = 0;
    material[WHITE] = material[BLACK] = 0;
    let balance = 0;
    let phase = 0;
    for (let index = 0; index < pieceCount; index++) {
      const square = this.occupied[index]!;
      const piece = board[square]!;
      counts[piece]!++;
      material[sideOf(piece)]! += NON_PAWN_VALUES[kindOf(piece)]!;
      phase += PHASE[kindOf(piece)]!;
      balance += pieceSquareValue(piece, square);
    }
    this.phase = Math.min(phase, OPENING_PHASE);
    return balance;
  }

  /** Tapers from the middlegame weight to the endgame one as the pieces come off. */
  private scoreOf({ turn, king, enemyKing }: Position, balance: Weight): number {
    const { phase } = this;
    const blend = ((middlegameOf(balance) * phase + endgameOf(balance) * (OPENING_PHASE - phase)) / OPENING_PHASE) | 0;
    const lead = Math.min(GREATEST_LEAD, Math.abs(blend));
    if (blend > 0) return TEMPO + this.scaleEndgame(lead, turn, king, enemyKing);
    return TEMPO - this.scaleEndgame(lead, opponentOf(turn), enemyKing, king);
  }

  /** A piece's mobility and file. Its attacks beside the enemy king are counted for `coordination`. */
  private activity(board: Board, side: Side, kind: Kind, from: Square, enemyKing: Square): Weight {
    const { pawns } = this;
    const enemy = opponentOf(side);
    let mobility = 0;
    let zoneAttacks = 0;
    const { starts, squares, nextRays, firstDirections, endDirections } = RAYS;
    const end = starts[from * 16 + endDirections[kind]!]!;
    for (let entry = starts[from * 16 + firstDirections[kind]!]!; entry < end; ) {
      const to = squares[entry]!;
      zoneAttacks += KING_ZONE[enemyKing * 64 + to]!;
      mobility += pawns.mobilityOn(side, to);
      entry = board[to] === EMPTY ? entry + 1 : nextRays[entry]!;
    }
    if (zoneAttacks > 0) {
      this.kingAttack[side]! += zoneAttacks * KING_ATTACK_WEIGHTS[kind]!;
      this.kingAttackers[side]!++;
    }
    let value = Math.imul(mobility - USUAL_MOBILITY[kind]!, MOBILITY[kind]!);
    if (pawns.attack(enemy, from)) value += ATTACKED_BY_PAWN;
    if (kind !== ROOK || pawns.standOn(side, fileOf(from))) return value;
    return value + (pawns.standOn(enemy, fileOf(from)) ? HALF_OPEN_FILE : OPEN_FILE);
  }

  /** The bishop pair, and the attack on the king, which grows faster than the number of attackers. */
  private coordination(side: Side): Weight {
    const kingAttack = this.kingAttack[side]!;
    const attack = Math.min(500, kingAttack * (2 * this.kingAttackers[side]! - 1) + ((kingAttack * kingAttack) >> 2));
    const pair = this.counts[pieceOf(side, BISHOP)]! > 1 ? BISHOP_PAIR : 0;
    return pair + weight(this.counts[pieceOf(side, QUEEN)] ? attack : attack >> 2, 0);
  }

  /** Shrinks a lead that cannot be turned into mate, and rewards driving a bare king to the edge. */
  private scaleEndgame(lead: number, leader: Side, king: Square, losingKing: Square): number {
    const { counts, material } = this;
    const loser = opponentOf(leader);
    const isSlight = material[leader]! - material[loser]! <= PIECE_VALUES[BISHOP]!;
    if (counts[pieceOf(leader, PAWN)] === 0) {
      const hasOnlyTwoKnights = material[leader] === 2 * PIECE_VALUES[KNIGHT]! && counts[pieceOf(leader, KNIGHT)] === 2;
      if (material[leader]! <= PIECE_VALUES[BISHOP]! || hasOnlyTwoKnights) return lead >> 5;
      if (isSlight) return lead >> 2;
    }
    if (counts[pieceOf(loser, PAWN)] !== 0 || isSlight) return lead;
    return lead + 20 * (6 - centrality(losingKing)) + 16 * (7 - distance(king, losingKing));
  }
}
