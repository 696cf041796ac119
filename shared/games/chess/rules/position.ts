import { attackerOf, type Board } from './attacks.ts';
import { allRightsOf, type CastlingRights, kingLanding, rightOf, rookLanding } from './castling.ts';
import { type Move, NULL_MOVE, originOf, promotionOf, targetOf } from './move.ts';
import {
  belongsTo,
  EMPTY,
  KING,
  type Kind,
  kindOf,
  opponentOf,
  PAWN,
  type Piece,
  pieceOf,
  ROOK,
  type Side,
  WHITE,
} from './piece.ts';
import { forwardFor, NOWHERE, rankFor, type Square } from './square.ts';
import { isThreatened } from './threats.ts';

/** All that a FEN says. Only whoever made a position writes to it: the search reuses a few, the rest call `after`. */
export class Position {
  readonly board: Board = new Uint8Array(64);
  turn: Side = WHITE;
  castling: CastlingRights = 0;
  /** The square that a pawn has just skipped; and the same again, but only if it can legally be taken there. */
  skipped: Square = NOWHERE;
  enPassant: Square = NOWHERE;
  /** Plies since the last capture or pawn move. */
  halfmoveClock = 0;
  moveNumber = 1;
  chess960 = false;
  /** The king of the side to move, and the other one. */
  king: Square = NOWHERE;
  enemyKing: Square = NOWHERE;
  /** Bitboards of each side's pieces, to spare a look at all 64 squares. JavaScript's bit operators need two halves. */
  ownLow = 0;
  ownHigh = 0;
  enemyLow = 0;
  enemyHigh = 0;

  pieceAt(square: Square): Piece {
    return this.board[square] ?? EMPTY;
  }

  kindAt(square: Square): Kind {
    return kindOf(this.pieceAt(square));
  }

  /** For setting a position up, once its turn is known. */
  markOccupied(square: Square): void {
    if (belongsTo(this.pieceAt(square), this.turn)) this.toggleOwn(square);
    else this.toggleEnemy(square);
  }

  after(move: Move): Position {
    return new Position().setAfter(this, move);
  }

  /** Turns this position into the one that a legal move leads to from `parent`. */
  setAfter(parent: Position, move: Move): this {
    this.board.set(parent.board);
    this.turn = opponentOf(parent.turn);
    this.castling = parent.castling;
    this.skipped = this.enPassant = NOWHERE;
    this.halfmoveClock = parent.halfmoveClock + 1;
    this.moveNumber = parent.moveNumber + parent.turn;
    this.chess960 = parent.chess960;
    this.king = parent.enemyKing;
    this.enemyKing = parent.king;
    this.ownLow = parent.enemyLow;
    this.ownHigh = parent.enemyHigh;
    this.enemyLow = parent.ownLow;
    this.enemyHigh = parent.ownHigh;
    if (move === NULL_MOVE) return this;
    if (parent.isCastling(move)) this.castle(parent.turn, originOf(move), targetOf(move));
    else this.movePiece(parent, move);
    return this;
  }

  /** Where a piece that checks the side to move stands, or `NOWHERE`. */
  checker(): Square {
    return this.isCheck() ? attackerOf(this.board, this.king, opponentOf(this.turn)) : NOWHERE;
  }

  isCheck(): boolean {
    return isThreatened(this, this.king, NOWHERE, NOWHERE, NOWHERE);
  }

  isCastling(move: Move): boolean {
    return move !== NULL_MOVE && belongsTo(this.pieceAt(targetOf(move)), this.turn);
  }

  /** The square that a move other than castling empties of an enemy: its target, unless it is en passant. */
  capturedSquare(from: Square, to: Square): Square {
    return to === this.skipped && this.kindAt(from) === PAWN ? to - forwardFor(this.turn) : to;
  }

  /** The piece that a move takes, or `EMPTY`. */
  victimOf(move: Move): Piece {
    const piece = this.pieceAt(this.capturedSquare(originOf(move), targetOf(move)));
    return belongsTo(piece, this.turn) ? EMPTY : piece;
  }

  /** Whether a move other than castling would leave the mover's king attacked. */
  exposesKing(from: Square, to: Square): boolean {
    return isThreatened(this, from === this.king ? to : this.king, from, to, this.capturedSquare(from, to));
  }

  /** Notes the square that an enemy pawn has just skipped. */
  setEnPassant(passed: Square): void {
    this.skipped = passed;
    const passer = passed - forwardFor(this.turn);
    if (this.canTakeEnPassant(passer - 1) || this.canTakeEnPassant(passer + 1)) this.enPassant = passed;
  }

  /** Takes a square just before or after that of the pawn which has passed. */
  canTakeEnPassant(from: Square): boolean {
    const { board, turn, skipped } = this;
    return board[from] === pieceOf(turn, PAWN) && rankFor(turn, from) === 4 && !this.exposesKing(from, skipped);
  }

  // By now the turn has passed, so the side that moves is the enemy.

  private castle(side: Side, king: Square, rook: Square): void {
    this.enemyKing = kingLanding(king, rook);
    this.board[king] = this.board[rook] = EMPTY;
    this.board[this.enemyKing] = pieceOf(side, KING);
    this.board[rookLanding(king, rook)] = pieceOf(side, ROOK);
    for (const square of [king, rook, this.enemyKing, rookLanding(king, rook)]) this.toggleEnemy(square);
    this.castling &= ~allRightsOf(side);
  }

  private movePiece(parent: Position, move: Move): void {
    const { board } = this;
    const from = originOf(move);
    const to = targetOf(move);
    const kind = this.kindAt(from);
    const taken = parent.capturedSquare(from, to);
    if (kind === PAWN || board[taken] !== EMPTY) this.halfmoveClock = 0;
    if (board[taken] !== EMPTY) this.toggleOwn(taken);
    this.toggleEnemy(from);
    this.toggleEnemy(to);
    board[from] = board[taken] = EMPTY;
    board[to] = pieceOf(parent.turn, promotionOf(move) || kind);
    this.castling &= ~(rightOf(from) | rightOf(to));
    if (kind === KING) {
      this.enemyKing = to;
      this.castling &= ~allRightsOf(parent.turn);
    } else if (kind === PAWN && Math.abs(to - from) === 16) {
      this.setEnPassant((from + to) >> 1);
    }
  }

  private toggleOwn(square: Square): void {
    if (square < 32) this.ownLow ^= 1 << square;
    else this.ownHigh ^= 1 << (square - 32);
  }

  private toggleEnemy(square: Square): void {
    if (square < 32) this.enemyLow ^= 1 << square;
    else this.enemyHigh ^= 1 << (square - 32);
  }
}
