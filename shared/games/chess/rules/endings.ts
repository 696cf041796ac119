import { hasLegalMove } from './legal-moves.ts';
import {
  BISHOP,
  BLACK,
  belongsTo,
  KING,
  KNIGHT,
  kindOf,
  opponentOf,
  PAWN,
  QUEEN,
  ROOK,
  type Side,
  WHITE,
} from './piece.ts';
import type { Position } from './position.ts';
import { isDark, SQUARES } from './square.ts';
import { type ChessState, FIFTY_MOVES, occurrences, SEVENTY_FIVE_MOVES } from './state.ts';

export type ChessEnding =
  'checkmate' | 'stalemate' | 'insufficient-material' | 'fivefold-repetition' | 'seventy-five-moves';

export const CLAIMS = ['threefold-repetition', 'fifty-moves'] as const;
export type ChessClaim = (typeof CLAIMS)[number];

/** Whether any series of moves, however helpful, lets this side mate with the material left. */
export function hasMatingMaterial(position: Position, side: Side): boolean {
  const piecesOf = (owner: Side) =>
    SQUARES.filter((square) => belongsTo(position.pieceAt(square), owner) && position.kindAt(square) !== KING);
  const own = piecesOf(side);
  if (own.length === 0) return false;
  if (own.some((square) => position.kindAt(square) !== KNIGHT && position.kindAt(square) !== BISHOP)) return true;

  // A minor piece mates only a king hemmed in by its own side, and some kinds could always take it or step between.
  const enemy = piecesOf(opponentOf(side));
  if (own.some((square) => position.kindAt(square) === KNIGHT)) {
    return own.length > 1 || enemy.some((square) => position.kindAt(square) !== QUEEN);
  }
  const bishops = [...own, ...enemy].filter((square) => position.kindAt(square) === BISHOP);
  const hasBothColours = bishops.some(isDark) && !bishops.every(isDark);
  return (
    hasBothColours || enemy.some((square) => position.kindAt(square) === PAWN || position.kindAt(square) === KNIGHT)
  );
}

const isEnough = (kind: number) => kind === PAWN || kind === ROOK || kind === QUEEN;

function isInsufficientMaterial(position: Position): boolean {
  if (position.board.some((piece) => isEnough(kindOf(piece)))) return false;
  return !hasMatingMaterial(position, WHITE) && !hasMatingMaterial(position, BLACK);
}

/** How the game has ended by itself, if it has. */
export function endingOf(state: ChessState): ChessEnding | null {
  const { position } = state;
  if (!hasLegalMove(position)) return position.isCheck() ? 'checkmate' : 'stalemate';
  if (isInsufficientMaterial(position)) return 'insufficient-material';
  if (occurrences(state) >= 5) return 'fivefold-repetition';
  return position.halfmoveClock >= SEVENTY_FIVE_MOVES ? 'seventy-five-moves' : null;
}

/** The draw that a player may claim. There is none once the game has ended by itself. */
export function claimOf(state: ChessState): ChessClaim | null {
  const isThreefold = occurrences(state) >= 3;
  if ((!isThreefold && state.position.halfmoveClock < FIFTY_MOVES) || endingOf(state)) return null;
  return isThreefold ? 'threefold-repetition' : 'fifty-moves';
}
