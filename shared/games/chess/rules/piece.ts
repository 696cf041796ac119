/** A side is also its seat. */
export type Side = number;
export const WHITE: Side = 0;
export const BLACK: Side = 1;

/** Stored moves hold these numbers, so they never change. */
export type Kind = number;
export const PAWN: Kind = 1;
export const KNIGHT: Kind = 2;
export const BISHOP: Kind = 3;
export const ROOK: Kind = 4;
export const QUEEN: Kind = 5;
export const KING: Kind = 6;

export type Piece = number;
export const EMPTY: Piece = 0;

export const pieceOf = (side: Side, kind: Kind): Piece => (side << 3) | kind;
export const kindOf = (piece: Piece): Kind => piece & 7;
export const sideOf = (piece: Piece): Side => piece >> 3;
export const opponentOf = (side: Side): Side => side ^ 1;
export const belongsTo = (piece: Piece, side: Side): boolean => piece !== EMPTY && sideOf(piece) === side;

const LETTERS = ' PNBRQK  pnbrqk';
const KIND_NAMES = ['', 'Pawn', 'Knight', 'Bishop', 'Rook', 'Queen', 'King'];

/** As in FEN: White's in capitals. An empty square is a space, and a bare kind counts as White's. */
export const letterOf = (piece: Piece): string => LETTERS.charAt(piece);
export const pieceFromLetter = (letter: string): Piece => Math.max(EMPTY, LETTERS.indexOf(letter));

export const sideName = (side: Side): string => (side === WHITE ? 'White' : 'Black');
export const kindName = (kind: Kind): string => KIND_NAMES[kind] ?? '';
export const pieceName = (piece: Piece): string => `${sideName(sideOf(piece))} ${kindName(kindOf(piece))}`;
