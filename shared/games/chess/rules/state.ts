import type { Move } from './move.ts';
import { Position } from './position.ts';

/** A position with as much of its past as the rules need. */
export interface ChessState {
  readonly position: Position;
  readonly lastMove: Move | null;
  /** The state a ply ago, for as far back as a position could still be repeated. */
  readonly previous: ChessState | null;
}

export const FIFTY_MOVES = 100;
export const SEVENTY_FIVE_MOVES = 150;

export const startFrom = (position: Position): ChessState => ({ position, lastMove: null, previous: null });

/** `spare` becomes the new position, so no state that is still in use may hold it. */
export function advance(state: ChessState, move: Move, spare: Position = new Position()): ChessState {
  const position = spare.setAfter(state.position, move);
  // Past seventy-five moves the game is drawn anyway, so even an endless record keeps a short past.
  const mayRepeat = position.halfmoveClock > 0 && position.halfmoveClock <= SEVENTY_FIVE_MOVES;
  return { position, lastMove: move, previous: mayRepeat ? state : null };
}

const isSame = (one: Position, other: Position) =>
  one.castling === other.castling &&
  one.enPassant === other.enPassant &&
  one.board.every((piece, square) => piece === other.board[square]);

/** How often the present position has stood on the board, this time included. */
export function occurrences(state: ChessState): number {
  let count = 1;
  for (let earlier = state.previous?.previous; earlier; earlier = earlier.previous?.previous) {
    if (isSame(earlier.position, state.position)) count++;
  }
  return count;
}
