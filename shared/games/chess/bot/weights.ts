import {
  BISHOP,
  KING,
  type Kind,
  KNIGHT,
  kindOf,
  PAWN,
  type Piece,
  QUEEN,
  ROOK,
  sideOf,
  WHITE,
} from '../rules/piece.ts';
import { fileOf, rankFor, type Square } from '../rules/square.ts';

/** A middlegame and an endgame value in centipawns, packed so that one addition sums both. */
export type Weight = number;

export const weight = (middlegame: number, endgame: number): Weight => (endgame << 16) + middlegame;
export const middlegameOf = (packed: Weight): number => (packed << 16) >> 16;
export const endgameOf = (packed: Weight): number => (packed + 0x8000) >> 16;

/** By kind. */
export const PIECE_VALUES: Int16Array = Int16Array.of(0, 100, 325, 335, 500, 975, 10_000);

/** 0 on the edge, 3 in the middle. */
const edgeDistance = (line: number) => Math.min(line, 7 - line);

/** 0 in a corner, 6 on the four central squares. */
export const centrality = (square: Square): number => edgeDistance(fileOf(square)) + edgeDistance(square >> 3);

function placement(kind: Kind, file: number, rank: number): Weight {
  const fromEdge = edgeDistance(file);
  const central = fromEdge + edgeDistance(rank);
  const undeveloped = rank === 0 ? 1 : 0;
  switch (kind) {
    case PAWN:
      return weight(-18 + [0, 0, 3, 10][fromEdge]! * Math.min(rank - 1, 2) + 2 * fromEdge + 2 * rank, 2 + 3 * rank);
    case KNIGHT:
      return weight(-28 + 8 * central + 3 * Math.min(rank, 5) - 6 * undeveloped, -40 + 8 * central);
    case BISHOP:
      return weight(-4 + 3 * central - 12 * undeveloped, -18 + 4 * central);
    case ROOK:
      return weight(-30 + 4 * fromEdge + (rank === 6 ? 20 : 0), 35 + (rank === 6 ? 15 : 0));
    case QUEEN:
      return weight(central - 2 * Math.min(rank, 2), 10 + 6 * central);
    default:
      return weight([25, 38, 10, -8][fromEdge]! - 26 * Math.min(rank, 4), -36 + 12 * central);
  }
}

const PIECE_SQUARE_TABLE = Int32Array.from({ length: 15 * 64 }, (_, index) => {
  const piece = index >> 6;
  const kind = kindOf(piece);
  const material = kind === KING ? 0 : (PIECE_VALUES[kind] ?? 0);
  const value = weight(material, material) + placement(kind, fileOf(index), rankFor(sideOf(piece), index & 63));
  return sideOf(piece) === WHITE ? value : -value;
});

export const pieceSquareValue = (piece: Piece, square: Square): Weight => PIECE_SQUARE_TABLE[piece * 64 + square]!;

/** By kind: the value of each square that a piece reaches beyond the usual number. */
export const MOBILITY: Int32Array = Int32Array.of(0, 0, weight(5, 4), weight(5, 5), weight(3, 4), weight(1, 3));
export const USUAL_MOBILITY: Int8Array = Int8Array.of(0, 0, 4, 6, 6, 12);
/** By kind: how much each square that it attacks beside the enemy king adds to the attack on it. */
export const KING_ATTACK_WEIGHTS: Int8Array = Int8Array.of(0, 0, 3, 2, 3, 4);
/** By kind: its share of the 24 that tell a middlegame from an endgame. */
export const PHASE: Int8Array = Int8Array.of(0, 0, 1, 1, 2, 4, 0);

export const BISHOP_PAIR: Weight = weight(28, 48);
export const OPEN_FILE: Weight = weight(28, 8);
export const HALF_OPEN_FILE: Weight = weight(12, 8);
export const ATTACKED_BY_PAWN: Weight = weight(-35, -25);
export const ISOLATED_PAWN: Weight = weight(-10, -12);
export const DOUBLED_PAWN: Weight = weight(-10, -20);
export const SUPPORTED_PAWN: Weight = weight(7, 7);
/** By rank. */
export const PASSED_PAWN: Int8Array = Int8Array.of(0, 6, 10, 22, 42, 75, 120);
export const TEMPO = 12;
