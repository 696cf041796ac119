import { kingLanding } from '../rules/castling.ts';
import { hasLegalMove } from '../rules/legal-moves.ts';
import { type Move, NULL_MOVE, originOf, promotionOf, targetOf } from '../rules/move.ts';
import { EMPTY, letterOf, PAWN } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import { canGo } from '../rules/reach.ts';
import { fileName, fileOf, rankOf, SQUARES, type Square, squareName } from '../rules/square.ts';

/** Where the moving piece ends up, which for a castling king is not the move's target. */
export const landingOf = (position: Position, move: Move): Square =>
  position.isCastling(move) ? kingLanding(originOf(move), targetOf(move)) : targetOf(move);

/** Castling is `e1g1`, but in Chess960 the king goes to its rook's square, as engines expect. */
export function writeUci(position: Position, move: Move): string {
  if (move === NULL_MOVE) return '0000';
  const to = position.chess960 ? targetOf(move) : landingOf(position, move);
  return squareName(originOf(move)) + squareName(to) + letterOf(promotionOf(move)).trim().toLowerCase();
}

/** Moves that follow one another, in UCI. */
export function writeUciLine(start: Position, line: readonly Move[]): string[] {
  let position = start;
  return line.map((move) => {
    const uci = writeUci(position, move);
    position = position.after(move);
    return uci;
  });
}

/** As much of the starting square as tells this piece from its twins that could go there too. */
function disambiguation(position: Position, from: Square, to: Square): string {
  const { board } = position;
  const twins = SQUARES.filter((other) => other !== from && board[other] === board[from] && canGo(position, other, to));
  if (twins.length === 0) return '';
  if (twins.every((twin) => fileOf(twin) !== fileOf(from))) return fileName(fileOf(from));
  return twins.every((twin) => rankOf(twin) !== rankOf(from)) ? String(rankOf(from) + 1) : squareName(from);
}

function sanWithoutCheck(position: Position, move: Move): string {
  const from = originOf(move);
  const to = targetOf(move);
  if (position.isCastling(move)) return to > from ? 'O-O' : 'O-O-O';
  const kind = position.kindAt(from);
  const takes = position.victimOf(move) === EMPTY ? '' : 'x';
  if (kind !== PAWN) return letterOf(kind) + disambiguation(position, from, to) + takes + squareName(to);
  const promotion = promotionOf(move) ? `=${letterOf(promotionOf(move))}` : '';
  return (takes && fileName(fileOf(from))) + takes + squareName(to) + promotion;
}

export function writeSan(position: Position, move: Move): string {
  if (move === NULL_MOVE) return '--';
  const after = position.after(move);
  const san = sanWithoutCheck(position, move);
  if (!after.isCheck()) return san;
  return san + (hasLegalMove(after) ? '+' : '#');
}
