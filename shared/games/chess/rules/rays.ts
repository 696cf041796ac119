import { BISHOP, BLACK, KING, type Kind, KNIGHT, PAWN, pieceOf, QUEEN, ROOK, WHITE } from './piece.ts';
import type { Square } from './square.ts';

/** 0 to 3 run along ranks and files, 4 to 7 along diagonals, and 8 to 15 are a knight's leaps. */
export type Direction = number;
const NO_DIRECTION: Direction = -1;

const ACROSS = [0, 0, 1, -1, 1, -1, -1, 1, 1, 2, 2, 1, -1, -2, -2, -1];
const UP = [1, -1, 0, 0, 1, 1, -1, -1, 2, 1, -1, -2, -2, -1, 1, 2];

export const isLeap = (direction: Direction): boolean => direction >= 8;

export const slidesAlong = (kind: Kind, direction: Direction): boolean =>
  direction >= 0 && direction < 8 && (kind === QUEEN || kind === (direction < 4 ? ROOK : BISHOP));

const RAY_SQUARES = 1_792;

/**
 * Every ray out of every square, laid end to end with an entry for each square on it. To follow all the rays of a
 * piece, one tight loop goes to the next entry after an empty square, and to the next ray after an occupied one.
 */
export const RAYS = {
  /** By square × 16 + direction: the first entry of that ray. */
  starts: new Uint16Array(64 * 16 + 1),
  /** By entry: its square, and the first entry of the ray after its own. */
  squares: new Uint8Array(RAY_SQUARES),
  nextRays: new Uint16Array(RAY_SQUARES),
  /** By entry: a bit for each piece that, from there, attacks the square where the ray starts. */
  attackers: new Uint16Array(RAY_SQUARES),
  /** By kind, pawns aside: its first direction, and the one after its last. */
  firstDirections: Uint8Array.of(0, 0, 8, 4, 0, 0, 0),
  endDirections: Uint8Array.of(0, 0, 16, 8, 4, 8, 8),
} as const;

/** The same lines, to be looked up by the squares at their ends. */
export const PAIRS = {
  /** By square × 2 + half of the board: a bit for each square that lies on one of its rays. */
  sights: new Int32Array(64 * 2),
  /** By square × 64 + other square: the way to the other, and a bit for each piece that attacks from there. */
  directions: new Int8Array(64 * 64).fill(NO_DIRECTION),
  attackers: new Uint16Array(64 * 64),
} as const;

const eitherSides = (kind: Kind) => (1 << pieceOf(WHITE, kind)) | (1 << pieceOf(BLACK, kind));

function attackersAlong(direction: Direction): { near: number; far: number } {
  if (isLeap(direction)) return { near: eitherSides(KNIGHT), far: 0 };
  const far = eitherSides(QUEEN) | eitherSides(direction < 4 ? ROOK : BISHOP);
  const pawn = direction < 4 ? 0 : 1 << pieceOf(UP[direction] === 1 ? BLACK : WHITE, PAWN);
  return { near: far | pawn | eitherSides(KING), far };
}

/** This runs at every cold start, so its loops call nothing. */
function layRays({ starts, squares, nextRays, attackers }: typeof RAYS, pairs: typeof PAIRS): void {
  const attackersByDirection = ACROSS.map((_, direction) => attackersAlong(direction));
  for (let ray = 0, entry = 0; ray < 64 * 16; ray++) {
    const from = ray >> 4;
    const direction = ray & 15;
    const { near, far } = attackersByDirection[direction]!;
    const first = entry;
    let file = (from & 7) + ACROSS[direction]!;
    let rank = (from >> 3) + UP[direction]!;
    for (; ((file | rank) & ~7) === 0 && (far || entry === first); file += ACROSS[direction]!, rank += UP[direction]!) {
      const to = rank * 8 + file;
      pairs.sights[from * 2 + (to >> 5)]! |= 1 << (to & 31);
      pairs.directions[from * 64 + to] = direction;
      pairs.attackers[from * 64 + to] = attackers[entry] = entry === first ? near : far;
      squares[entry++] = to;
    }
    for (let laid = first; laid < entry; laid++) nextRays[laid] = entry;
    starts[ray + 1] = entry;
  }
}

layRays(RAYS, PAIRS);

const { directions } = PAIRS;

export const directionBetween = (from: Square, to: Square): Direction => directions[from * 64 + to]!;
