import { EMPTY, opponentOf, type Side, sideOf } from './piece.ts';
import { type Direction, RAYS } from './rays.ts';
import { NOWHERE, type Square } from './square.ts';

const { starts, squares, nextRays, attackers } = RAYS;

/** The piece on each square. */
export type Board = Uint8Array;

/** The first occupied square met on the way, or `NOWHERE`. */
export function firstPieceFrom(board: Board, from: Square, direction: Direction): Square {
  for (let entry = starts[from * 16 + direction]!, end = starts[from * 16 + direction + 1]!; entry < end; entry++) {
    if (board[squares[entry]!] !== 0) return squares[entry]!;
  }
  return NOWHERE;
}

/** Where some piece of `side` that attacks `target` stands, or `NOWHERE`. */
export function attackerOf(board: Board, target: Square, side: Side): Square {
  const ownPieces = 255 << (side * 8);
  for (let entry = starts[target * 16]!, end = starts[target * 16 + 16]!; entry < end; ) {
    const piece = board[squares[entry]!]!;
    if (attackers[entry]! & ownPieces & (1 << piece)) return squares[entry]!;
    entry = piece === 0 ? entry + 1 : nextRays[entry]!;
  }
  return NOWHERE;
}

/**
 * Who would attack the king, now on `king`, after a move that takes what stands on `taken`: the target, unless en
 * passant. The move is tried on the board itself and taken back, which is many times quicker than a copy.
 */
export function attackerAfter(board: Board, king: Square, from: Square, to: Square, taken: Square): Square {
  const mover = board[from]!;
  const victim = board[taken]!;
  board[from] = board[taken] = EMPTY;
  board[to] = mover;
  const attacker = attackerOf(board, from === king ? to : king, opponentOf(sideOf(mover)));
  board[to] = EMPTY;
  board[taken] = victim;
  board[from] = mover;
  return attacker;
}
