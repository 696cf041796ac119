import { KINGSIDE, QUEENSIDE, type Wing } from '../rules/castling.ts';
import { BISHOP, type Kind, kindOf, PAWN, pieceFromLetter } from '../rules/piece.ts';
import { fileFromName, fileOf, type Square, squareFromName } from '../rules/square.ts';

export const ANY = -1;

/** What a player said about a piece's move. Whatever was left unsaid is `ANY`. */
export interface PieceMove {
  readonly type: 'piece';
  readonly kind: Kind;
  readonly file: number;
  readonly rank: number;
  readonly to: Square;
  /** 0 if no piece is named. */
  readonly promotion: Kind;
  /** A first letter that was read as a pawn or a file, but is a piece in another language, as in `Cxd4`. */
  readonly capital: string;
}

export type TypedMove = PieceMove | { readonly type: 'castling'; readonly wing: Wing } | { readonly type: 'null' };

const LONGEST_MOVE = 40;
const FIGURINES = '♔♕♖♗♘♙♚♛♜♝♞♟';

const NULL = /^(?:--|z0|0000|@@@@)[!?]*$/i;
const CASTLING = /^[o0]-?[o0](-?[o0])?$/i;
/** Nine moves in ten of any file. The b-pawn's captures are left out, since they may be a bishop's. */
const SIMPLE_MOVE = /^(?:[KQRBN]x?|[ac-h]x)?[a-h][1-8][+#]?$/;
const PIECE_MOVE =
  /^([KQRBNPkqrnp])?([a-hA-H])?([1-8])?-?([xX:*])?-?([a-hA-H][1-8])(?:([-=/(]?)([QRBNqrbn])\)?)?[+#]?$/;
/** Here the B of `B1C3` or `BXA8=Q` is a file, not a bishop. */
const SQUARES_IN_CAPITALS = /^B(?:[1-8][-xX:]?[A-H]|[xX:]?[AC][18]=?[QRBN])/;
const FOREIGN_CAPITAL = /^[ACDFGHP](?![1-8][-xX:]?[A-H])/;
/** Check, mate, en passant, draw offers and comments, in words or signs. The longest come first. */
const MARK = /(?:check)?mate|(?:dbl|dis)?\.?ch(?:eck)?|en-?passant|e[./]?p\.?|\$\d+|[-#!?/.,;:†‡\p{Sm}\p{So}]/u.source;
/** A lookbehind is matched backwards, so this reads each mark once, where `…$` would try from every character. */
const TRAILING_MARKS = new RegExp(`(?<=((?:\\((?:${MARK}){1,3}\\)|${MARK})*))`, 'iuy');
/** What every move has, so that other text is turned away cheaply. */
const PART_OF_A_MOVE = /[a-h]\s*[1-8]|[o0][-\s]*[o0]|[-z@]\s*[-0@]/i;

const TWINS = '×✕хасеОоΟο';
const NOT_ASCII = /[^\0-~]/;
const ODD_SIGNS = /[\u2010-\u2015\u2212\u00ad×✕хасеОоΟο♔-♟\u200b-\u200f\u2060]|\ufe0e|\ufe0f/g;

function plainSign(sign: string): string {
  if (TWINS.includes(sign)) return 'xxxaceOOOO'.charAt(TWINS.indexOf(sign));
  if (FIGURINES.includes(sign)) return 'KQRBNP'.charAt(FIGURINES.indexOf(sign) % 6);
  return /[\u2010-\u2015\u2212\u00ad]/.test(sign) ? '-' : '';
}

/** Dashes, multiplication signs and look-alike letters, as word processors and other keyboards write them. */
export const plainSigns = (text: string): string =>
  NOT_ASCII.test(text) ? text.normalize('NFKC').replace(ODD_SIGNS, plainSign) : text;

function withoutMarks(text: string): string {
  TRAILING_MARKS.lastIndex = text.length;
  const [, marks = ''] = TRAILING_MARKS.exec(text) ?? [];
  return text.slice(0, text.length - marks.length);
}

const kindFromLetter = (letter: string) => kindOf(pieceFromLetter(letter));

function readSimpleMove(text: string): PieceMove {
  const end = text.endsWith('+') || text.endsWith('#') ? text.length - 1 : text.length;
  const to = squareFromName(text.slice(end - 2, end));
  const isPawn = text.charAt(0) >= 'a';
  const kind = isPawn ? PAWN : kindFromLetter(text.charAt(0));
  return { type: 'piece', kind, file: isPawn ? fileFromName(text) : ANY, rank: ANY, to, promotion: 0, capital: '' };
}

function readPieceMove(text: string): PieceMove | null {
  const parts = PIECE_MOVE.exec(SQUARES_IN_CAPITALS.test(text) ? text.toLowerCase() : text);
  if (!parts) return null;
  const [, letter, fileLetter, rankDigit, takes, target = '', sign, promotionLetter] = parts;
  const to = squareFromName(target);
  const rank = rankDigit ? Number(rankDigit) - 1 : ANY;
  const isNovelty = promotionLetter === 'N' && !sign && !(/[18]/.test(target) && /^P?$/i.test(letter ?? ''));
  const promotion = promotionLetter && !isNovelty ? kindFromLetter(promotionLetter) : 0;
  const capital = FOREIGN_CAPITAL.test(text) && (letter || fileLetter) ? text.charAt(0) : '';
  // No pawn's move is written like `Cc3` or `Cf3`.
  if (capital && !letter && !rankDigit && Math.abs(fileFromName(capital) - fileOf(to)) !== 1) return null;
  let kind = letter ? kindFromLetter(letter) : PAWN;
  let file = fileLetter ? fileFromName(fileLetter) : ANY;
  if (!letter && fileLetter && rankDigit) kind = ANY;
  else if (!letter && fileLetter === 'b' && fileOf(to) !== 0 && fileOf(to) !== 2 && !promotion) {
    // No pawn takes from the b-file to there, so this is a bishop typed in lower case.
    kind = BISHOP;
    file = ANY;
  } else if (kind === PAWN && file === ANY && !takes) file = fileOf(to);
  return { type: 'piece', kind, file, rank, to, promotion, capital };
}

/** Reads a move as people type it, without looking at a position. */
export function readTypedMove(text: string): TypedMove | null {
  if (SIMPLE_MOVE.test(text)) return readSimpleMove(text);
  const trimmed = text.trim();
  if (trimmed.length > LONGEST_MOVE) return null;
  const exact = readPieceMove(trimmed);
  if (exact) return exact;
  const signs = plainSigns(trimmed);
  // Normalising can make one character eighteen.
  if (signs.length > 2 * LONGEST_MOVE || !PART_OF_A_MOVE.test(signs)) return null;
  const plain = signs
    .replace(/^\d+\s*\.[\s.]*|^\.+/, '')
    .replace(/(?<=[1-8])(?:\s*(?:-+>|[→>,;_])\s*|\s+to\s+)(?=[a-h][1-8])/i, '-')
    .replace(/\s+/g, '');
  if (NULL.test(plain)) return { type: 'null' };
  const bare = withoutMarks(plain);
  const castling = CASTLING.exec(bare);
  if (castling) return { type: 'castling', wing: castling[1] ? QUEENSIDE : KINGSIDE };
  return readPieceMove(bare) ?? readPieceMove(bare.replace(/^b/, 'B'));
}
