import { attackerOf, type Board } from './attacks.ts';
import { EMPTY, opponentOf, type Side, sideOf } from './piece.ts';
import { fileOf, highestBit, homeRank, NOWHERE, rankOf, type Square, squareAt } from './square.ts';
import { isThreatened, type Placement } from './threats.ts';

/** A bit for each rook that may still castle: White's files in the low byte, Black's in the high. */
export type CastlingRights = number;

export function rightOf(rook: Square): CastlingRights {
  if (rook < 8) return 1 << rook;
  return rook < 56 ? 0 : 256 << fileOf(rook);
}

export const allRightsOf = (side: Side): CastlingRights => 255 << (side * 8);

/** Seen from the king, the way to the rook. */
export type Wing = 1 | -1;
export const KINGSIDE: Wing = 1;
export const QUEENSIDE: Wing = -1;

export const wingOf = (king: Square, rook: Square): Wing => (rook > king ? KINGSIDE : QUEENSIDE);
export const wingName = (wing: Wing): string => (wing === KINGSIDE ? 'kingside' : 'queenside');
export const kingLanding = (king: Square, rook: Square): Square => squareAt(rook > king ? 6 : 2, rankOf(king));
export const rookLanding = (king: Square, rook: Square): Square => squareAt(rook > king ? 5 : 3, rankOf(king));

/** The rook that still has the right to castle on that wing, or `NOWHERE`. */
export function castlingRook(rights: CastlingRights, side: Side, king: Square, wing: Wing): Square {
  const westOfKing = (1 << fileOf(king)) - 1;
  const files = (rights >> (side * 8)) & 255 & (wing === KINGSIDE ? ~westOfKing : westOfKing);
  return files === 0 ? NOWHERE : squareAt(highestBit(files), homeRank(side));
}

/** The piece nearest the king that is in the way of king or rook, or `NOWHERE`. */
export function castlingObstacle(board: Board, king: Square, rook: Square): Square {
  const kingTo = kingLanding(king, rook);
  const rookTo = rookLanding(king, rook);
  const low = Math.min(king, rook, kingTo, rookTo);
  const high = Math.max(king, rook, kingTo, rookTo);
  const wing = wingOf(king, rook);
  for (let square = wing === KINGSIDE ? low : high; square >= low && square <= high; square += wing) {
    if (board[square] !== EMPTY && square !== king && square !== rook) return square;
  }
  return NOWHERE;
}

/** Who attacks a square on the king's way. The rook is lifted first: in Chess960 it may be shielding that square. */
export function castlingAttacker(board: Board, square: Square, rook: Square): Square {
  const piece = board[rook]!;
  board[rook] = EMPTY;
  const attacker = attackerOf(board, square, opponentOf(sideOf(piece)));
  board[rook] = piece;
  return attacker;
}

/** The first attacked square from the king's own to the one it lands on, or `NOWHERE`. */
export function attackedCastlingSquare(position: Placement, rook: Square): Square {
  const { king } = position;
  const landing = kingLanding(king, rook);
  for (let square = king; ; square += landing > king ? 1 : -1) {
    if (isThreatened(position, square, rook, NOWHERE, NOWHERE)) return square;
    if (square === landing) return NOWHERE;
  }
}
