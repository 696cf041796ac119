import { ChessPosition } from '../../../../shared/games/chess/index.ts';
import type { Refusal, Verdict } from '../../../../shared/verdict.ts';

export function accepted<T>(verdict: Verdict<T>): T {
  if (!verdict.ok) throw new Error(`${verdict.code}: ${verdict.detail}`);
  return verdict.value;
}

export function refused(verdict: Verdict<unknown>): Refusal {
  if (verdict.ok) throw new Error('Expected a refusal');
  return verdict;
}

export const fromFen = (fen: string, chess960 = false): ChessPosition =>
  accepted(ChessPosition.fromFen(fen, { chess960 }));

/** A board drawn with `.` for an empty square, then the rest of its FEN. */
export function diagram(drawing: string, rest = 'w - - 0 1', chess960 = false): ChessPosition {
  const ranks = drawing.trim().split('\n');
  const placement = ranks.map((rank) => rank.replaceAll(' ', '').replace(/\.+/g, (gap) => String(gap.length)));
  return fromFen(`${placement.join('/')} ${rest}`, chess960);
}

export function after(moves: string, from: ChessPosition = ChessPosition.initial()): ChessPosition {
  const { position, refusal } = from.playAll(moves.split(' ').filter(Boolean));
  if (refusal) throw new Error(refusal.detail);
  return position;
}
