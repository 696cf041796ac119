import { EMPTY, opponentOf, type Side, sideOf } from './piece.ts';
import { type Direction, RAYS } from './rays.ts';
import { NOWHERE, type Square } from './square.ts';

/** The piece on each square. */
export type Board = Uint8Array;

/** The first occupied square met on the way, or `NOWHERE`. */
export function firstPieceFrom(board: Board, from: Square, direction: Direction): Square {
  const { starts, squares } = RAYS;
  for (let entry = starts[from * 16 + direction]!, end = starts[from * 16 + direction + 1]!; entry < end; entry++) {
    if (board[squares[entry]!] !== 0) return squares[entry]!;
  }
  return NOWHERE;
}

/** Where some piece of `side` that attacks `target` stands, or `NOWHERE`. */
export function attackerOf(board: Board, target: Square, side: Side): Square {
  const { starts, squares, nextRays, attackers } = RAYS;
  const ownPieces = 255 << (side * 8);
  for (let entry = starts[target * 16]!, end = starts[target * 16 + 16]!; entry < end; ) {
    const piece = board[squares[entry]!]!;
    if (attackers[entry]! & ownPieces & (1 << piece)) return squares[entry]!;
    entry = piece === 0 ? entry + 1 : nextRays[entry]!;
  }
  return NOWHERE;
}

/** A bit for each direction from the king in which one of its pieces is all that shields it from an enemy. */
export function pinDirections(board: Board, king: Square, side: Side): number {
  const { starts, squares, attackers } = RAYS;
  const enemyPieces = 0xff00 >> (side * 8);
  let directions = 0;
  for (let direction = 0; direction < 8; direction++) {
    let isShielded = false;
    for (let entry = starts[king * 16 + direction]!, end = starts[king * 16 + direction + 1]!; entry < end; entry++) {
      const piece = board[squares[entry]!]!;
      if (piece === 0) continue;
      if (isShielded && attackers[entry]! & enemyPieces & (1 << piece)) directions |= 1 << direction;
      if (isShielded || enemyPieces & (1 << piece)) break;
      isShielded = true;
    }
  }
  return directions;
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
