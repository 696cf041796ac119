import {
  allRightsOf,
  attackedCastlingSquare,
  castlingObstacle,
  castlingRook,
  KINGSIDE,
  QUEENSIDE,
  type Wing,
} from './castling.ts';
import { type Move, moveOf, originOf, targetOf } from './move.ts';
import { KNIGHT, PAWN, QUEEN, ROOK } from './piece.ts';
import type { Position } from './position.ts';
import { directionBetween, RAYS } from './rays.ts';
import { forwardFor, NOWHERE, type Square } from './square.ts';
import { pinDirections } from './threats.ts';

const { starts, squares, nextRays, firstDirections, endDirections } = RAYS;

/** More than a board crowded with queens allows. */
const MOST_MOVES = 512;

/** The move generator. A list is filled again and again, so that searching allocates nothing. */
export class MoveList {
  readonly moves: Uint16Array = new Uint16Array(MOST_MOVES);
  length = 0;

  /** Lists the legal moves; without `quiet`, only the captures and promotions. */
  fill(position: Position, quiet: boolean, checker: Square = position.checker()): this {
    const { moves } = this;
    let end = addPieceMoves(moves, position, quiet, checker);
    if (position.enPassant !== NOWHERE) end = addEnPassant(moves, end, position);
    if (quiet && checker === NOWHERE && position.castling & allRightsOf(position.turn)) {
      end = addCastling(moves, end, position, KINGSIDE);
      end = addCastling(moves, end, position, QUEENSIDE);
    }
    this.length = end;
    return this;
  }
}

// Each of these writes moves from `end` on, and gives the new end. The first two are where the time goes, so they
// spell out the bits of pieces and moves: V8 does not fold a constant or helper that comes from another module.

function addPieceMoves(moves: Uint16Array, position: Position, quiet: boolean, checker: Square): number {
  const { board, turn, king } = position;
  const pins = pinDirections(position);
  const mayExpose = pins !== 0 || checker !== NOWHERE;
  const quietStep = quiet ? 1 : 0;
  let end = 0;
  for (let half = 0; half < 64; half += 32) {
    for (let pieces = half === 0 ? position.ownLow : position.ownHigh; pieces !== 0; ) {
      const bit = 31 - Math.clz32(pieces);
      pieces ^= 1 << bit;
      const from = half + bit;
      const kind = board[from]! & 7;
      const first = end;
      if (kind === PAWN) end = addPawnMoves(moves, end, position, from, quiet);
      for (
        let entry = starts[from * 16 + firstDirections[kind]!]!, last = starts[from * 16 + endDirections[kind]!]!;
        entry < last;
      ) {
        const to = squares[entry]!;
        const piece = board[to]!;
        // Every move is written, and kept by advancing `end`: a branch here would be mispredicted half the time.
        moves[end] = from | (to << 6);
        end += piece === 0 ? quietStep : (piece >> 3) ^ turn;
        entry = piece === 0 && from !== king ? entry + 1 : nextRays[entry]!;
      }
      // Only a king's move, a pinned piece's or an answer to check can be illegal, so no other is tested.
      if (from === king) end = keepLegal(moves, first, end, position, NOWHERE);
      else if (mayExpose && (checker !== NOWHERE || pins & (1 << directionBetween(king, from)))) {
        end = keepLegal(moves, first, end, position, checker);
      }
    }
  }
  return end;
}

function addPawnMoves(
  moves: Uint16Array,
  end: number,
  { board, turn }: Position,
  from: Square,
  quiet: boolean,
): number {
  const first = end;
  const forward = 8 - turn * 16;
  const ahead = from + forward;
  // The rank as the mover sees it, and a bit for each of the opponent's piece codes.
  const rank = (from >> 3) ^ (turn * 7);
  const enemyPieces = 0xfe00 >> (turn * 8);
  if ((from & 7) > 0 && enemyPieces & (1 << board[ahead - 1]!)) moves[end++] = from | ((ahead - 1) << 6);
  if ((from & 7) < 7 && enemyPieces & (1 << board[ahead + 1]!)) moves[end++] = from | ((ahead + 1) << 6);
  if (board[ahead] === 0 && (quiet || rank === 6)) {
    moves[end++] = from | (ahead << 6);
    if (rank === 1 && board[ahead + forward] === 0) moves[end++] = from | ((ahead + forward) << 6);
  }
  return rank === 6 ? promote(moves, first, end) : end;
}

/** Turns each of a pawn's moves, listed from `first` on, into its four promotions. */
function promote(moves: Uint16Array, first: number, end: number): number {
  for (let index = first, last = end; index < last; index++) {
    const from = originOf(moves[index]!);
    const to = targetOf(moves[index]!);
    moves[index] = moveOf(from, to, QUEEN);
    for (let kind = ROOK; kind >= KNIGHT; kind--) moves[end++] = moveOf(from, to, kind);
  }
  return end;
}

function addEnPassant(moves: Uint16Array, end: number, position: Position): number {
  const { turn, enPassant } = position;
  const passer = enPassant - forwardFor(turn);
  for (let from = passer - 1; from <= passer + 1; from += 2) {
    if (position.canTakeEnPassant(from)) moves[end++] = moveOf(from, enPassant);
  }
  return end;
}

function addCastling(moves: Uint16Array, end: number, position: Position, wing: Wing): number {
  const { board, turn, king, castling } = position;
  const rook = castlingRook(castling, turn, king, wing);
  if (rook === NOWHERE || castlingObstacle(board, king, rook) !== NOWHERE) return end;
  if (attackedCastlingSquare(position, rook) === NOWHERE) moves[end++] = moveOf(king, rook);
  return end;
}

/** Drops those moves, listed from `first` on, that leave the king attacked. */
function keepLegal(moves: Uint16Array, first: number, end: number, position: Position, checker: Square): number {
  let kept = first;
  for (let index = first; index < end; index++) {
    const move = moves[index]!;
    if (checker !== NOWHERE && !mayAnswerCheck(position.king, checker, targetOf(move))) continue;
    if (!position.exposesKing(originOf(move), targetOf(move))) moves[kept++] = move;
  }
  return kept;
}

/** A piece answers a check only by taking the checker or stepping onto its line. */
function mayAnswerCheck(king: Square, checker: Square, to: Square): boolean {
  return directionBetween(king, to) === directionBetween(king, checker);
}

const scratch = new MoveList();

export function legalMoves(position: Position): Move[] {
  const { moves, length } = scratch.fill(position, true);
  return Array.from(moves.subarray(0, length));
}

export const hasLegalMove = (position: Position): boolean => scratch.fill(position, true).length > 0;
