import { attackerAfter, attackerOf } from '../rules/attacks.ts';
import {
  attackedCastlingSquare,
  castlingAttacker,
  castlingObstacle,
  castlingRook,
  kingLanding,
  type Wing,
  wingName,
} from '../rules/castling.ts';
import { belongsTo, EMPTY, kindOf, opponentOf, PAWN, pieceName, sideName } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import { fitsPattern, isPawnDiagonal, obstacleOn } from '../rules/reach.ts';
import { NOWHERE, type Square } from '../rules/square.ts';
import { type Fault, label, pieceOn } from './wording.ts';

const PATTERNS = [
  '',
  'moves one square straight ahead, or two on its first move, and takes one square diagonally ahead',
  'moves two squares one way and one square across',
  'moves only along diagonals',
  'moves only along ranks and files',
  'moves only along ranks, files and diagonals',
  'moves only one square at a time',
];

function patternFault(position: Position, from: Square, to: Square): Fault {
  const piece = position.pieceAt(from);
  let rule = PATTERNS[kindOf(piece)];
  if (from === to) rule = `is already on ${label(to)}`;
  else if (kindOf(piece) === PAWN && isPawnDiagonal(position, from, to)) rule = `has nothing to take on ${label(to)}`;
  return { code: 'wrong-pattern', cause: `${pieceName(piece)} ${rule}`, square: from };
}

export function checkFault(position: Position, checker: Square): Fault {
  const cause = `${sideName(position.turn)} King is in check from the ${pieceOn(position, checker)}`;
  return { code: 'in-check', cause, square: checker };
}

/** A check that the move leaves standing, even if the move also uncovers another. */
function unansweredChecker(position: Position, from: Square, to: Square): Square {
  const taken = position.capturedSquare(from, to);
  const trial = position.board.slice();
  trial[taken] = EMPTY;
  trial[to] = position.pieceAt(from);
  return attackerOf(trial, position.king, opponentOf(position.turn));
}

function kingFault(position: Position, from: Square, to: Square, attacker: Square): Fault {
  const mover = pieceName(position.pieceAt(from));
  const enemy = pieceOn(position, attacker);
  if (from === position.king) {
    return { code: 'into-check', cause: `${mover} would be in check from the ${enemy}`, square: attacker };
  }
  const checker = position.isCheck() ? unansweredChecker(position, from, to) : NOWHERE;
  if (checker !== NOWHERE) return checkFault(position, checker);
  return { code: 'pinned', cause: `${mover} is pinned to its King by the ${enemy}`, square: attacker };
}

/** Why what stands on `from` may not go to `to`, for a move that has been found illegal. */
export function faultOf(position: Position, from: Square, to: Square): Fault {
  const { board, turn, king } = position;
  if (board[from] === EMPTY) return { code: 'no-piece', cause: `there is no piece on ${label(from)}`, square: from };
  if (!belongsTo(position.pieceAt(from), turn)) {
    return { code: 'not-your-piece', cause: `${pieceName(position.pieceAt(from))} is not yours`, square: from };
  }
  if (!fitsPattern(position, from, to)) return patternFault(position, from, to);
  const obstacle = obstacleOn(position, from, to);
  if (obstacle !== NOWHERE) {
    return { code: 'path-blocked', cause: `the ${pieceOn(position, obstacle)} is in the way`, square: obstacle };
  }
  if (belongsTo(position.pieceAt(to), turn)) {
    return { code: 'own-piece', cause: `the ${pieceOn(position, to)} is your own`, square: to };
  }
  return kingFault(position, from, to, attackerAfter(board, king, from, to, position.capturedSquare(from, to)));
}

export function castlingFault(position: Position, wing: Wing): Fault | null {
  const { board, turn, king } = position;
  const code = 'cannot-castle';
  const rook = castlingRook(position.castling, turn, king, wing);
  if (rook === NOWHERE) return { code, cause: `${sideName(turn)} has no right to castle ${wingName(wing)} any more` };
  const obstacle = castlingObstacle(board, king, rook);
  if (obstacle !== NOWHERE) {
    return { code, cause: `the ${pieceOn(position, obstacle)} is in the way of castling`, square: obstacle };
  }
  const attacked = attackedCastlingSquare(position, rook);
  if (attacked === NOWHERE) return null;
  const attacker = castlingAttacker(board, attacked, rook);
  let phrase = `${attacked === kingLanding(king, rook) ? 'into' : 'through'} check on ${label(attacked)}`;
  if (attacked === king && position.isCheck()) phrase = 'out of check';
  const cause = `${sideName(turn)} King may not castle ${phrase} from the ${pieceOn(position, attacker)}`;
  return { code, cause, square: attacker };
}
