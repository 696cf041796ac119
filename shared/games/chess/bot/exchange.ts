import type { Board } from '../rules/attacks.ts';
import { type Move, originOf, targetOf } from '../rules/move.ts';
import { EMPTY, KING, kindOf, opponentOf, type Side, sideOf } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import { RAYS } from '../rules/rays.ts';
import { NOWHERE, type Square } from '../rules/square.ts';
import { PIECE_VALUES } from './weights.ts';

function cheapestAttacker(board: Board, target: Square, side: Side): Square {
  const { starts, squares, nextRays, attackers } = RAYS;
  let cheapest = NOWHERE;
  for (let entry = starts[target * 16]!, end = starts[target * 16 + 16]!; entry < end; ) {
    const square = squares[entry]!;
    const piece = board[square]!;
    const attacks = (attackers[entry]! & (1 << piece)) !== 0 && sideOf(piece) === side;
    if (attacks && (cheapest === NOWHERE || piece < board[cheapest]!)) cheapest = square;
    entry = piece === EMPTY ? entry + 1 : nextRays[entry]!;
  }
  return cheapest;
}

/** What the piece on `from` wins by capturing that much on `target`, if both sides go on taking while it pays. */
function gainOf(board: Board, from: Square, target: Square, captured: number): number {
  const piece = board[from]!;
  board[from] = EMPTY;
  const recapturer = cheapestAttacker(board, target, opponentOf(sideOf(piece)));
  const loss =
    recapturer === NOWHERE ? 0 : Math.max(0, gainOf(board, recapturer, target, PIECE_VALUES[kindOf(piece)]!));
  board[from] = piece;
  return captured - loss;
}

/** Static exchange evaluation: whether the captures that a move starts lose material. Pins are ignored. */
export function losesMaterial(position: Position, move: Move): boolean {
  const { board } = position;
  const mover = kindOf(board[originOf(move)]!);
  const captured = PIECE_VALUES[kindOf(position.victimOf(move))]!;
  if (mover === KING || captured >= PIECE_VALUES[mover]!) return false;
  // The margin lets a bishop be given for a knight.
  return gainOf(board, originOf(move), targetOf(move), captured) < -50;
}
