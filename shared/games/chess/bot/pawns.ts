import type { Board } from '../rules/attacks.ts';
import { EMPTY, kindOf, opponentOf, PAWN, pieceOf, type Side, sideOf } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import { distance, fileOf, forwardFor, rankFor, type Square } from '../rules/square.ts';
import { DOUBLED_PAWN, ISOLATED_PAWN, PASSED_PAWN, SUPPORTED_PAWN, type Weight, weight } from './weights.ts';

const NO_PAWN = 7;
/** By the rank of the nearest own pawn on a file at the king. */
const SHELTER = Int8Array.of(0, 0, -9, -20, -26, -28, -28, -34);

/** Where the pawns of one position stand, and what that is worth. */
export class PawnStructure {
  /** By side and file, with an empty file beyond each edge: the rank, for that side, of its rearmost pawn. */
  private readonly rearmost = new Int8Array(32);
  /** By square: a bit for each side whose pawns attack it, then a bit for each side that stands on it. */
  private readonly marks = new Uint8Array(64);

  scan(board: Board, occupied: Uint8Array, pieceCount: number): void {
    const { rearmost, marks } = this;
    rearmost.fill(NO_PAWN);
    marks.fill(0);
    for (let index = 0; index < pieceCount; index++) {
      const square = occupied[index]!;
      const side = sideOf(board[square]!);
      marks[square]! |= 4 << side;
      if (kindOf(board[square]!) !== PAWN) continue;
      const file = fileOf(square);
      const ahead = square + forwardFor(side);
      rearmost[side * 16 + file + 1] = Math.min(this.rearmostOn(side, file), rankFor(side, square));
      if (file > 0) marks[ahead - 1]! |= 1 << side;
      if (file < 7) marks[ahead + 1]! |= 1 << side;
    }
  }

  attack(side: Side, square: Square): boolean {
    return (this.marks[square]! & (1 << side)) !== 0;
  }

  /** 1 where a piece is kept off neither by its own side nor by an enemy pawn, else 0. Summing beats branching. */
  mobilityOn(side: Side, square: Square): number {
    const marks = this.marks[square]!;
    return ~((marks >> opponentOf(side)) | (marks >> (2 + side))) & 1;
  }

  standOn(side: Side, file: number): boolean {
    return this.rearmostOn(side, file) !== NO_PAWN;
  }

  isPassed(side: Side, square: Square): boolean {
    const file = fileOf(square);
    const enemy = opponentOf(side);
    const lastGuard =
      7 - Math.min(this.rearmostOn(enemy, file - 1), this.rearmostOn(enemy, file), this.rearmostOn(enemy, file + 1));
    return lastGuard <= rankFor(side, square);
  }

  pawnValue(position: Position, side: Side, square: Square): Weight {
    const file = fileOf(square);
    const rank = rankFor(side, square);
    let value = this.attack(side, square) ? SUPPORTED_PAWN : 0;
    if (!this.standOn(side, file - 1) && !this.standOn(side, file + 1)) value += ISOLATED_PAWN;
    if (this.rearmostOn(side, file) < rank) value += DOUBLED_PAWN;
    return this.isPassed(side, square) ? value + passedPawn(position, side, square) : value;
  }

  shelterOf(side: Side, king: Square): Weight {
    const middle = Math.min(6, Math.max(1, fileOf(king)));
    let shelter = 0;
    for (let file = middle - 1; file <= middle + 1; file++) shelter += SHELTER[this.rearmostOn(side, file)]!;
    return weight(shelter, 0);
  }

  /** As that side counts ranks, and 7 where it has none. */
  rearmostOn(side: Side, file: number): number {
    return this.rearmost[side * 16 + file + 1]!;
  }
}

function passedPawn({ board, turn, king, enemyKing }: Position, side: Side, square: Square): Weight {
  const ahead = square + forwardFor(side);
  if (board[ahead] === pieceOf(side, PAWN)) return 0;
  const value = PASSED_PAWN[rankFor(side, square)]!;
  const ownKingDistance = distance(side === turn ? king : enemyKing, ahead);
  const enemyKingDistance = distance(side === turn ? enemyKing : king, ahead);
  const sixteenths = (board[ahead] === EMPTY ? 16 : 10) + 2 * enemyKingDistance - ownKingDistance - 3;
  return weight(value >> 1, (value * sixteenths) >> 4);
}
