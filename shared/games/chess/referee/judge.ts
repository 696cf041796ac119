import { excerpt } from '../../../text.ts';
import { accept, type Refusal, type Verdict } from '../../../verdict.ts';
import { writeSan } from '../notation/algebraic.ts';
import { isEnglishLetter, kindIn, OTHER_LANGUAGES, readLetteredMove } from '../notation/piece-letters.ts';
import { ANY, type PieceMove, readTypedMove, type TypedMove } from '../notation/typed-move.ts';
import { castlingRook, kingLanding, rightOf, type Wing, wingOf } from '../rules/castling.ts';
import { type Move, moveOf, NULL_MOVE } from '../rules/move.ts';
import { BISHOP, belongsTo, KING, kindName, pieceOf, QUEEN, sideName } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import { PAIRS } from '../rules/rays.ts';
import { canGo, isPromoting } from '../rules/reach.ts';
import { distance, fileName, fileOf, highestBit, rankFor, rankOf, type Square, squareAt } from '../rules/square.ts';
import { castlingFault, checkFault, faultOf } from './faults.ts';
import { arrow, FAULT_CODES, pieceOn, refusal } from './wording.ts';

/** What an imported record may do that a player may not. */
export interface Leniency {
  readonly nullMoves?: boolean;
  /** A pawn that names no piece becomes a queen. */
  readonly autoQueen?: boolean;
}

const quoted = (text: string) => `"${excerpt(text.trim())}"`;
const namesOrigin = ({ file, rank }: PieceMove) => file !== ANY && rank !== ANY;

const NO_SQUARES: readonly Square[] = [];

/** The mover's pieces that answer to what was typed; with `ableOnly`, those of them that may go there. */
function piecesMeant(position: Position, { kind, file, rank, to }: PieceMove, ableOnly: boolean): readonly Square[] {
  const { board, turn } = position;
  // Bit masks of the piece codes and the files that fit.
  const wanted = kind === ANY ? 0xfe << (turn * 8) : 1 << pieceOf(turn, kind);
  const files = file === ANY ? ~0 : 0x01010101 << file;
  let squares = NO_SQUARES;
  for (let half = 0; half < 64; half += 32) {
    const inSight = ableOnly ? PAIRS.sights[to * 2 + (half >> 5)]! : ~0;
    for (let pieces = (half === 0 ? position.ownLow : position.ownHigh) & files & inSight; pieces !== 0; ) {
      const from = half + highestBit(pieces);
      pieces ^= 1 << (from - half);
      if (!(wanted & (1 << board[from]!)) || (rank !== ANY && rankOf(from) !== rank)) continue;
      if (!ableOnly || canGo(position, from, to)) squares = squares.length === 0 ? [from] : [from, ...squares];
    }
  }
  return squares;
}

function refuseUnreadable(text: string): Refusal {
  const letter = readLetteredMove(text.trim())?.letter;
  const cause =
    letter && !isEnglishLetter(letter)
      ? `${letter} is not an English piece letter: use K, Q, R, B or N`
      : 'that is not a move such as e2e4, Nf3 or O-O';
  return refusal(quoted(text), { code: 'unreadable-move', cause });
}

function refuseAmbiguous(position: Position, pieces: readonly Square[], typed: PieceMove, text: string): Refusal {
  const { to, promotion } = typed;
  const moveFrom = (from: Square) => moveOf(from, to, isPromoting(position, from, to) ? promotion || QUEEN : 0);
  const candidates = pieces.map((from) => writeSan(position, moveFrom(from))).sort();
  return refusal(quoted(text), { code: 'ambiguous-move', cause: `it could be ${candidates.join(' or ')}`, candidates });
}

function refuseMissingPiece(position: Position, typed: PieceMove, text: string): Refusal {
  const { kind, file, rank, to } = typed;
  if (namesOrigin(typed)) {
    const from = squareAt(file, rank);
    if (!belongsTo(position.pieceAt(from), position.turn)) return refusal(arrow(from, to), faultOf(position, from, to));
    const cause = `the ${pieceOn(position, from)} is not a ${kindName(kind)}`;
    return refusal(arrow(from, to), { code: 'no-piece', cause, square: from });
  }
  let place = '';
  if (file !== ANY) place = ` on the ${fileName(file).toUpperCase()} file`;
  else if (rank !== ANY) place = ` on rank ${rank + 1}`;
  return refusal(quoted(text), {
    code: 'no-piece',
    cause: `${sideName(position.turn)} has no ${kindName(kind)}${place}`,
  });
}

/** Of several pieces that cannot go there, the player most likely meant the nearest that breaks the latest rule. */
function refuseLikeliest(position: Position, pieces: readonly Square[], to: Square): Refusal {
  const likelihood = (from: Square) => 8 * FAULT_CODES.indexOf(faultOf(position, from, to).code) - distance(from, to);
  const from = pieces.reduce((best, other) => (likelihood(other) > likelihood(best) ? other : best));
  return refusal(arrow(from, to), faultOf(position, from, to));
}

/** Castling typed as the king's own move: onto its rook, or two or more squares to where it lands. */
function isCastlingAttempt(position: Position, typed: PieceMove): boolean {
  const { king, turn, castling, chess960 } = position;
  const { kind, file, rank, to } = typed;
  if (!namesOrigin(typed) || squareAt(file, rank) !== king || (kind !== ANY && kind !== KING)) return false;
  if (rankFor(turn, king) !== 0 || rankFor(turn, to) !== 0 || typed.promotion) return false;
  if (castling & rightOf(to)) return true;
  return to === kingLanding(king, to) && distance(king, to) > 1 && (chess960 || fileOf(king) === 4);
}

function judgeCastling(position: Position, wing: Wing, attempt: string): Verdict<Move> {
  const { castling, turn, king } = position;
  const fault = castlingFault(position, wing);
  return fault ? refusal(attempt, fault) : accept(moveOf(king, castlingRook(castling, turn, king, wing)));
}

function judgePromotion(position: Position, from: Square, typed: PieceMove, leniency: Leniency): Verdict<Move> {
  const { to, promotion } = typed;
  if (!isPromoting(position, from, to)) {
    if (!promotion) return accept(moveOf(from, to));
    const cause = 'only a Pawn that reaches the last rank is promoted';
    return refusal(arrow(from, to), { code: 'wrong-pattern', cause, square: from });
  }
  if (promotion || leniency.autoQueen) return accept(moveOf(from, to, promotion || QUEEN));
  const cause = `the ${pieceOn(position, from)} must become a Queen, Rook, Bishop or Knight: add Q, R, B or N`;
  return refusal(arrow(from, to), { code: 'promotion-required', cause, square: to });
}

/** `Cxd4` is a pawn typed with a capital, unless a piece that some language calls C could go there. */
function refuseForeignCapital(position: Position, typed: PieceMove, text: string): Refusal | null {
  if (typed.capital === 'P' || namesOrigin(typed) || typed.promotion) return null;
  const kinds = new Set(OTHER_LANGUAGES.flatMap((language) => kindIn(language, typed.capital) ?? []));
  const pieces = [...kinds].flatMap((kind) => piecesMeant(position, { ...typed, kind, file: ANY }, true));
  if (pieces.length === 0) return null;
  const pawns = piecesMeant(position, typed, true);
  return pawns.length > 0 ? refuseAmbiguous(position, [...pawns, ...pieces], typed, text) : refuseUnreadable(text);
}

function judgePieceMove(position: Position, typed: PieceMove, text: string, leniency: Leniency): Verdict<Move> {
  const { king } = position;
  const { to } = typed;
  if (isCastlingAttempt(position, typed)) return judgeCastling(position, wingOf(king, to), arrow(king, to));
  const foreign = typed.capital && refuseForeignCapital(position, typed, text);
  if (foreign) return foreign;
  const able = piecesMeant(position, typed, true);
  if (able.length > 1) return refuseAmbiguous(position, able, typed, text);
  if (able[0] !== undefined) return judgePromotion(position, able[0], typed, leniency);
  const pieces = piecesMeant(position, typed, false);
  return pieces.length > 0 ? refuseLikeliest(position, pieces, to) : refuseMissingPiece(position, typed, text);
}

/** `B1c3` is a bishop from the first rank if one can go there, and otherwise whatever stands on B1. */
function resolveCapitalB(position: Position, typed: PieceMove): PieceMove {
  if (typed.kind !== BISHOP || typed.file !== ANY || typed.rank === ANY) return typed;
  const isBishop = piecesMeant(position, typed, true).length > 0;
  return isBishop ? typed : { ...typed, kind: ANY, file: 1 };
}

/** `typed` is what `readTypedMove` made of `text`. */
export function judgeTyped(
  position: Position,
  typed: TypedMove | null,
  text: string,
  leniency: Leniency,
): Verdict<Move> {
  if (typed?.type === 'piece') return judgePieceMove(position, resolveCapitalB(position, typed), text, leniency);
  if (typed?.type === 'castling') return judgeCastling(position, typed.wing, typed.wing > 0 ? 'O-O' : 'O-O-O');
  if (!typed || !leniency.nullMoves) return refuseUnreadable(text);
  return position.isCheck() ? refusal(quoted(text), checkFault(position, position.checker())) : accept(NULL_MOVE);
}

export const judge = (position: Position, text: string): Verdict<Move> =>
  judgeTyped(position, readTypedMove(text), text, {});
