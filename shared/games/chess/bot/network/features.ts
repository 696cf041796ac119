// The network's inputs: facts about a position, each of them one side's. The weights are stored in this order, so any
// change here needs a new training.
import type { Board } from '../../rules/attacks.ts';
import { BISHOP, EMPTY, KING, type Kind, PAWN, ROOK, type Side } from '../../rules/piece.ts';
import type { Position } from '../../rules/position.ts';
import { RAYS } from '../../rules/rays.ts';
import { distance, fileOf, forwardFor, isDark, rankFor, type Square } from '../../rules/square.ts';
import { KING_ZONE } from '../evaluation.ts';
import { AttackMap } from './attack-map.ts';

let reserved = 0;
function reserve(count: number): number {
  reserved += count;
  return reserved - count;
}

/** By kind and square, with the board turned so that the side's own king is at the bottom right. */
const PLACEMENT = reserve(6 * 64);
/** By kind, from knight to queen, and the number of squares. */
const MOBILITY = reserve(4 * 28);
const ZONE_ATTACKS = reserve(4 * 3);
/** By kind, the cheapest attacker if any, and whether it is undefended, outnumbered or held. */
const THREAT = reserve(5 * 7 * 3);
/** By rank, its neighbours, and whether it is doubled and whether unopposed. */
const PAWN_STRUCTURE = reserve(6 * 4 * 2 * 2);
/** By rank, and then whether the square ahead is taken, lost or free, or how far each king is from it. */
const PASSER_PATH = reserve(6 * 3);
const PASSER_OWN_KING = reserve(6 * 8);
const PASSER_ENEMY_KING = reserve(6 * 8);
/** By which sides have a pawn on it. */
const ROOK_FILE = reserve(4);
const BISHOP_COLOUR = reserve(2);
/** By whether the file is the king's or beside it, and the rank of the rearmost pawn there. */
const SHELTER = reserve(2 * 8);
/** Of the squares by the king: how many it alone defends from attack, how many it can flee to, and all attacks. */
const WEAK_SQUARES = reserve(9);
const FLIGHT_SQUARES = reserve(9);
const PRESSURE = reserve(16);
/** By the set of kinds that can check the king from a square where they are safe. */
const SAFE_CHECKS = reserve(16);

export const FEATURES: number = reserved;
/** For one side. More than a board crowded with its pieces gives. */
export const MOST_FEATURES = 512;

/** By kind: about half of its worth. */
const MATERIAL = Int16Array.of(0, 50, 160, 170, 250, 480, 0);
const DEFENDED_BY_KING_ALONE = 256 | (1 << KING);

/** Lists a position's features. It is filled again for each position, so that searching allocates nothing. */
export class FeatureList {
  /** A side's features lie from side × `MOST_FEATURES` up to its entry in `ends`. */
  readonly features: Uint16Array = new Uint16Array(2 * MOST_FEATURES);
  readonly ends: Int32Array = new Int32Array(2);
  /** The network's output is added to this, so that more material is better even in a rout, where its units saturate. */
  baseScore = 0;
  hasPawns = false;
  private readonly map = new AttackMap();
  private readonly kings = new Uint8Array(2);

  fill({ board, turn, king, enemyKing }: Position): void {
    const { map, kings, ends } = this;
    kings[turn] = king;
    kings[turn ^ 1] = enemyKing;
    map.scan(board, kings);
    this.baseScore = 0;
    this.hasPawns = false;
    ends[0] = 0;
    ends[1] = MOST_FEATURES;
    for (let index = 0; index < map.pieceCount; index++) {
      const square = map.occupied[index]!;
      const side = board[square]! >> 3;
      const kind = board[square]! & 7;
      this.baseScore += ((1 - 2 * (side ^ turn)) * MATERIAL[kind]!) | 0;
      this.add(side, PLACEMENT + (kind - 1) * 64 + (square ^ (side * 56) ^ (kings[side]! & 4 ? 0 : 7)));
      if (kind === PAWN) this.addPawn(board, side, square);
      else if (kind === KING) this.addKing(board, side, square);
      else this.addPiece(side, kind, square);
      if (kind !== KING) this.addThreat(side, kind, square);
    }
  }

  private add(side: Side, feature: number): void {
    this.features[this.ends[side]!++] = feature;
  }

  private addPiece(side: Side, kind: Kind, square: Square): void {
    const { mobility, zoneAttacks, pawns } = this.map;
    this.add(side, MOBILITY + (kind - 2) * 28 + mobility[square]!);
    if (zoneAttacks[square]! > 0) this.add(side, ZONE_ATTACKS + (kind - 2) * 3 + Math.min(2, zoneAttacks[square]! - 1));
    if (kind === BISHOP) this.add(side, BISHOP_COLOUR + (isDark(square) ? 1 : 0));
    if (kind !== ROOK) return;
    const file = fileOf(square);
    this.add(side, ROOK_FILE + (pawns.standOn(side, file) ? 2 : 0) + (pawns.standOn(side ^ 1, file) ? 1 : 0));
  }

  private addThreat(side: Side, kind: Kind, square: Square): void {
    const defenders = this.map.attacks[side * 64 + square]!;
    const attackers = this.map.attacks[(side ^ 1) * 64 + square]!;
    if (attackers === 0 && (defenders !== 0 || kind === PAWN)) return;
    const cheapest = attackers === 0 ? 0 : 31 - Math.clz32(attackers & -attackers);
    const defence = defenders === 0 ? 0 : attackers >> 8 > defenders >> 8 ? 1 : 2;
    this.add(side, THREAT + ((kind - 1) * 7 + cheapest) * 3 + defence);
  }

  private addPawn(board: Board, side: Side, square: Square): void {
    const { pawns, attacks } = this.map;
    const file = fileOf(square);
    const rank = rankFor(side, square);
    this.hasPawns = true;
    const doubled = pawns.rearmostOn(side, file) < rank ? 2 : 0;
    const opposed = pawns.standOn(side ^ 1, file) ? 1 : 0;
    this.add(side, PAWN_STRUCTURE + (rank - 1) * 16 + this.neighboursOf(side, square) * 4 + doubled + opposed);
    if (!pawns.isPassed(side, square)) return;
    const ahead = square + forwardFor(side);
    const isLost = attacks[(side ^ 1) * 64 + ahead]! >> 8 > attacks[side * 64 + ahead]! >> 8;
    this.add(side, PASSER_PATH + (rank - 1) * 3 + (board[ahead] !== EMPTY ? 0 : isLost ? 1 : 2));
    this.add(side, PASSER_OWN_KING + (rank - 1) * 8 + distance(ahead, this.kings[side]!));
    this.add(side, PASSER_ENEMY_KING + (rank - 1) * 8 + distance(ahead, this.kings[side ^ 1]!));
  }

  /** 0 for a pawn with another beside or behind it, 1 for an isolated one, 2 for a backward one, and else 3. */
  private neighboursOf(side: Side, square: Square): number {
    const { pawns } = this.map;
    const file = fileOf(square);
    if (pawns.attack(side, square) || pawns.attack(side, square + forwardFor(side))) return 0;
    if (!pawns.standOn(side, file - 1) && !pawns.standOn(side, file + 1)) return 1;
    return Math.min(pawns.rearmostOn(side, file - 1), pawns.rearmostOn(side, file + 1)) > rankFor(side, square) ? 2 : 3;
  }

  private addKing(board: Board, side: Side, king: Square): void {
    const { starts, squares, nextRays, attackers } = RAYS;
    const { attacks, pawns } = this.map;
    const zone = KING_ZONE;
    let weak = 0;
    let flights = 0;
    let pressure = 0;
    let checks = 0;
    for (let entry = starts[king * 16]!, end = starts[king * 16 + 16]!; entry < end; ) {
      const square = squares[entry]!;
      const piece = board[square]!;
      const enemy = attacks[(side ^ 1) * 64 + square]!;
      const isByKing = zone[king * 64 + square] === 1;
      if (enemy !== 0) {
        const own = attacks[side * 64 + square]!;
        const isWeak = own === DEFENDED_BY_KING_ALONE;
        const isSafe = own === 0 || (isWeak && enemy >> 8 > 1);
        if (isSafe && (piece === 0 || piece >> 3 === side)) checks |= enemy & attackers[entry]!;
        if (isByKing) pressure += enemy >> 8;
        if (isWeak) weak++;
      } else if (isByKing && (piece === 0 || piece >> 3 !== side)) flights++;
      entry = piece === 0 ? entry + 1 : nextRays[entry]!;
    }
    this.add(side, WEAK_SQUARES + weak);
    this.add(side, FLIGHT_SQUARES + flights);
    this.add(side, PRESSURE + Math.min(15, pressure));
    this.add(side, SAFE_CHECKS + ((checks >> 2) & 15));
    const middle = Math.min(6, Math.max(1, fileOf(king)));
    for (let file = middle - 1; file <= middle + 1; file++) {
      this.add(side, SHELTER + (file === fileOf(king) ? 0 : 8) + pawns.rearmostOn(side, file));
    }
  }
}
