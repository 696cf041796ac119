import { excerpt } from '../../../text.ts';
import { accept, refuse, type Verdict } from '../../../verdict.ts';
import { attackerOf } from '../rules/attacks.ts';
import {
  BLACK,
  EMPTY,
  KING,
  letterOf,
  opponentOf,
  PAWN,
  pieceFromLetter,
  pieceOf,
  sideName,
  WHITE,
} from '../rules/piece.ts';
import { Position } from '../rules/position.ts';
import {
  forwardFor,
  NOWHERE,
  RANKS_DOWNWARDS,
  rankFor,
  rankOf,
  SQUARES,
  squareAt,
  squareFromName,
  squareName,
} from '../rules/square.ts';
import { grantCastlingRight, writeCastlingRights } from './castling-field.ts';

export const INITIAL_FEN = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

export interface FenOptions {
  readonly chess960?: boolean | undefined;
  /** Drops a castling right that cannot stand, rather than refuse it. Records often keep stale ones. */
  readonly dropStaleRights?: boolean;
}

/** Each step of reading gives what is wrong, or null. */
type Flaw = string | null;

function placePieces(position: Position, placement: string): Flaw {
  const rows = placement.split('/', 9);
  if (rows.length !== 8) return 'the board needs 8 ranks, separated by /';
  for (const [index, row] of rows.entries()) {
    const rank = 7 - index;
    let file = 0;
    for (const symbol of row) {
      if (symbol >= '1' && symbol <= '8') file += Number(symbol);
      else if (pieceFromLetter(symbol) === EMPTY) return `"${symbol}" on rank ${rank + 1} is not a piece`;
      else position.board[squareAt(file++, rank)] = pieceFromLetter(symbol);
    }
    if (file !== 8) return `rank ${rank + 1} has ${file} squares, not 8`;
  }
  const stray = SQUARES.find((square) => position.kindAt(square) === PAWN && rankOf(square) % 7 === 0);
  return stray === undefined ? null : `a pawn stands on ${squareName(stray)}, on an end rank`;
}

function setTurn(position: Position, field: string): Flaw {
  if (!/^[wb]$/i.test(field)) return 'the side to move must follow the board, as w or b';
  const { board } = position;
  position.turn = field.toLowerCase() === 'w' ? WHITE : BLACK;
  for (const side of [WHITE, BLACK]) {
    const king = board.indexOf(pieceOf(side, KING));
    if (king === NOWHERE) return `the ${sideName(side)} King is missing`;
    if (king !== board.lastIndexOf(pieceOf(side, KING))) return `${sideName(side)} has more than one king`;
    position[side === position.turn ? 'king' : 'enemyKing'] = king;
  }
  for (const square of SQUARES) if (board[square] !== EMPTY) position.markOccupied(square);
  const checker = attackerOf(board, position.enemyKing, position.turn);
  if (checker === NOWHERE) return null;
  return `${sideName(opponentOf(position.turn))} is in check from ${squareName(checker)} but is not to move`;
}

function setCastling(position: Position, field: string, dropStaleRights = false): Flaw {
  if (!/^[kqa-h-]{1,4}$/i.test(field)) return `"${excerpt(field)}" is not a set of castling rights, such as KQkq or -`;
  const flaws = [...field.replaceAll('-', '')].map((letter) => grantCastlingRight(position, letter));
  return dropStaleRights ? null : (flaws.find(Boolean) ?? null);
}

function setEnPassant(position: Position, field: string): Flaw {
  if (field === '-') return null;
  if (!/^[a-h][36]$/i.test(field)) return `"${excerpt(field)}" is not an en passant square, such as e3 or -`;
  const { board, turn } = position;
  const passed = squareFromName(field);
  const hasJustPassed =
    rankFor(turn, passed) === 5 &&
    board[passed - forwardFor(turn)] === pieceOf(opponentOf(turn), PAWN) &&
    board[passed] === EMPTY &&
    board[passed + forwardFor(turn)] === EMPTY;
  if (hasJustPassed) position.setEnPassant(passed);
  return null;
}

function setCounters(position: Position, counters: readonly string[]): Flaw {
  if (counters.length > 2) return 'it has more than six fields';
  const odd = counters.find((counter) => !/^\d{1,6}$/.test(counter));
  if (odd !== undefined) return `"${excerpt(odd)}" is not a count of moves`;
  position.halfmoveClock = Number(counters[0] ?? 0);
  position.moveNumber = Number(counters[1]) || 1;
  return null;
}

/** Reads FEN, X-FEN or Shredder-FEN. The fields after the side to move may be left out. */
export function readFen(fen: string, { chess960 = false, dropStaleRights }: FenOptions = {}): Verdict<Position> {
  const [placement = '', turn = '', castling = '-', enPassant = '-', ...counters] = fen.trim().split(/\s+/, 7);
  const position = new Position();
  position.chess960 = chess960;
  const flaw =
    placePieces(position, placement) ??
    setTurn(position, turn) ??
    setCastling(position, castling, dropStaleRights) ??
    setEnPassant(position, enPassant) ??
    setCounters(position, counters);
  return flaw ? refuse('invalid-position', `The FEN is invalid: ${flaw}`) : accept(position);
}

/** For a FEN that has been accepted before. */
export function positionFrom(fen: string, chess960 = false): Position {
  const position = readFen(fen, { chess960 });
  if (!position.ok) throw new Error(position.detail);
  return position.value;
}

let initial: Position | undefined;

export function initialPosition(): Position {
  initial ??= positionFrom(INITIAL_FEN);
  return initial;
}

function writeRank(position: Position, rank: number): string {
  let row = '';
  let gap = 0;
  for (let file = 0; file < 8; file++) {
    const piece = position.pieceAt(squareAt(file, rank));
    if (piece !== EMPTY) row += (gap || '') + letterOf(piece);
    gap = piece === EMPTY ? gap + 1 : 0;
  }
  return row + (gap || '');
}

export function writeFen(position: Position): string {
  return [
    RANKS_DOWNWARDS.map((rank) => writeRank(position, rank)).join('/'),
    position.turn === WHITE ? 'w' : 'b',
    writeCastlingRights(position),
    position.enPassant === NOWHERE ? '-' : squareName(position.enPassant),
    position.halfmoveClock,
    position.moveNumber,
  ].join(' ');
}
