import { landingOf } from '../notation/algebraic.ts';
import { rookLanding, wingName, wingOf } from '../rules/castling.ts';
import { type ChessEnding, endingOf } from '../rules/endings.ts';
import { type Move, NULL_MOVE, originOf, promotionOf, targetOf } from '../rules/move.ts';
import { EMPTY, kindName, opponentOf, pieceName, sideName } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import type { ChessState } from '../rules/state.ts';
import { label } from './wording.ts';

const DRAWS: Record<Exclude<ChessEnding, 'checkmate'>, string> = {
  stalemate: 'stalemate',
  'insufficient-material': 'insufficient material',
  'fivefold-repetition': 'fivefold repetition',
  'seventy-five-moves': 'the seventy-five-move rule',
};

function describeMove(position: Position, move: Move): string {
  if (move === NULL_MOVE) return `${sideName(position.turn)} passes`;
  const from = originOf(move);
  const to = targetOf(move);
  const mover = pieceName(position.pieceAt(from));
  const movement = `${mover} goes from ${label(from)} to ${label(landingOf(position, move))}`;
  if (position.isCastling(move)) {
    return `${movement}, castling ${wingName(wingOf(from, to))} with the Rook on ${label(rookLanding(from, to))}`;
  }
  const victim = position.victimOf(move);
  const enPassant = position.capturedSquare(from, to) === to ? '' : ' en passant';
  const capture = victim === EMPTY ? '' : ` and captures the ${pieceName(victim)}${enPassant}`;
  const promotion = promotionOf(move) ? ` and is promoted to a ${kindName(promotionOf(move))}` : '';
  return movement + capture + promotion;
}

function describeStatus(state: ChessState): string {
  const { position } = state;
  const ending = endingOf(state);
  if (ending === 'checkmate') return `Checkmate, ${sideName(opponentOf(position.turn))} wins`;
  if (ending) return `The game is drawn by ${DRAWS[ending]}`;
  const side = sideName(position.turn);
  return `${position.isCheck() ? `${side} King is in check. ` : ''}${side} player is in charge`;
}

/** What an accepted move did, and how the game stands after it. */
export const announce = (before: Position, move: Move, after: ChessState): string =>
  `${describeMove(before, move)}. ${describeStatus(after)}`;
