import { firstPieceFrom } from './attacks.ts';
import { belongsTo, EMPTY, KING, KNIGHT, PAWN } from './piece.ts';
import type { Position } from './position.ts';
import { directionBetween, isLeap, slidesAlong } from './rays.ts';
import { distance, fileOf, forwardFor, NOWHERE, rankFor, type Square } from './square.ts';

// One move of the side to move, castling aside, tested rule by rule: quicker than listing every move, and it tells
// which rule was broken.

/** Whether the piece moves that way at all, whatever stands between. */
export function fitsPattern(position: Position, from: Square, to: Square): boolean {
  const { board, turn } = position;
  const kind = position.kindAt(from);
  if (kind === KNIGHT) return isLeap(directionBetween(from, to));
  if (kind === KING) return distance(from, to) === 1;
  if (kind !== PAWN) return slidesAlong(kind, directionBetween(from, to));
  if (isPawnDiagonal(position, from, to)) return board[to] !== EMPTY || to === position.skipped;
  return to === from + forwardFor(turn) || (to === from + 2 * forwardFor(turn) && rankFor(turn, from) === 1);
}

export const isPawnDiagonal = ({ turn }: Position, from: Square, to: Square): boolean =>
  rankFor(turn, to) === rankFor(turn, from) + 1 && Math.abs(fileOf(to) - fileOf(from)) === 1;

/** For a move that fits its pattern: the piece that stands between, or ahead of a pawn, or `NOWHERE`. */
export function obstacleOn(position: Position, from: Square, to: Square): Square {
  const kind = position.kindAt(from);
  if (kind === KNIGHT) return NOWHERE;
  const first = firstPieceFrom(position.board, from, directionBetween(from, to));
  if (first === NOWHERE || Math.abs(first - from) > Math.abs(to - from)) return NOWHERE;
  return first !== to || (kind === PAWN && fileOf(from) === fileOf(to)) ? first : NOWHERE;
}

export const canGo = (position: Position, from: Square, to: Square): boolean =>
  fitsPattern(position, from, to) &&
  obstacleOn(position, from, to) === NOWHERE &&
  !belongsTo(position.pieceAt(to), position.turn) &&
  !position.exposesKing(from, to);

export const isPromoting = (position: Position, from: Square, to: Square): boolean =>
  position.kindAt(from) === PAWN && rankFor(position.turn, to) === 7;
