import type { Board } from '../../rules/attacks.ts';
import { PAWN } from '../../rules/piece.ts';
import { RAYS } from '../../rules/rays.ts';
import type { Square } from '../../rules/square.ts';
import { KING_ZONE, listOccupied } from '../evaluation.ts';
import { PawnStructure } from '../pawns.ts';

/** What attacks each square of one position. It is filled again for each, so that searching allocates nothing. */
export class AttackMap {
  readonly pawns: PawnStructure = new PawnStructure();
  readonly occupied: Uint8Array = new Uint8Array(64);
  pieceCount = 0;
  /** By side × 64 + square: a bit for each kind that attacks it, plus 256 for each attacker. */
  readonly attacks: Uint16Array = new Uint16Array(128);
  /** By the square of a piece other than a pawn: the squares that it can use, and those it attacks by the enemy king. */
  readonly mobility: Uint8Array = new Uint8Array(64);
  readonly zoneAttacks: Uint8Array = new Uint8Array(64);

  /** `kings` is by side. The bits of pieces are spelt out, as in the move generator and for the same reason. */
  scan(board: Board, kings: Uint8Array): void {
    const { occupied, attacks } = this;
    this.pieceCount = listOccupied(board, occupied);
    this.pawns.scan(board, occupied, this.pieceCount);
    attacks.fill(0);
    for (let index = 0; index < this.pieceCount; index++) {
      const from = occupied[index]!;
      const side = board[from]! >> 3;
      if ((board[from]! & 7) !== PAWN) {
        this.follow(board, from, kings[side ^ 1]!);
        continue;
      }
      const ahead = side * 64 + from + 8 - side * 16;
      if ((from & 7) > 0) attacks[ahead - 1] = (attacks[ahead - 1]! + 256) | 2;
      if ((from & 7) < 7) attacks[ahead + 1] = (attacks[ahead + 1]! + 256) | 2;
    }
  }

  private follow(board: Board, from: Square, enemyKing: Square): void {
    const { starts, squares, nextRays, firstDirections, endDirections } = RAYS;
    const { attacks, pawns } = this;
    const zone = KING_ZONE;
    const side = board[from]! >> 3;
    const kind = board[from]! & 7;
    const blocks = kind === 6 ? 1 : 0;
    let mobility = 0;
    let zoneAttacks = 0;
    const end = starts[from * 16 + endDirections[kind]!]!;
    for (let entry = starts[from * 16 + firstDirections[kind]!]!; entry < end; ) {
      const to = squares[entry]!;
      attacks[side * 64 + to] = (attacks[side * 64 + to]! + 256) | (1 << kind);
      mobility += pawns.mobilityOn(side, to);
      zoneAttacks += zone[enemyKing * 64 + to]!;
      entry = (board[to]! | blocks) === 0 ? entry + 1 : nextRays[entry]!;
    }
    this.mobility[from] = mobility;
    this.zoneAttacks[from] = zoneAttacks;
  }
}
