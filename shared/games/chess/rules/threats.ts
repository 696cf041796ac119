import type { Board } from './attacks.ts';
import { PAIRS } from './rays.ts';
import type { Square } from './square.ts';

// Threats to the side to move, found from the few enemies that are in sight of a square, and not by walking every ray
// out of it. V8 compiles a table into the code that reads it only if it is a constant of the same module.
const { sights, directions, attackers } = PAIRS;

/** As much of a position as tells what threatens the side to move. */
export interface Placement {
  readonly board: Board;
  readonly king: Square;
  readonly enemyLow: number;
  readonly enemyHigh: number;
}

/** By direction, what each step adds to a square. */
const STEPS = Int8Array.of(8, -8, 1, -1, 9, 7, -9, -7, 17, 10, -6, -15, -17, -10, 6, 15);

/** Whether an enemy would attack `target` once a piece had gone from `from` to `to`, taking what stands on `taken`. */
export function isThreatened(position: Placement, target: Square, from: Square, to: Square, taken: Square): boolean {
  const { board } = position;
  for (let half = 0; half < 2; half++) {
    let enemies = (half === 0 ? position.enemyLow : position.enemyHigh) & sights[target * 2 + half]!;
    for (; enemies !== 0; enemies &= enemies - 1) {
      const enemy = half * 32 + 31 - Math.clz32(enemies & -enemies);
      if ((attackers[target * 64 + enemy]! & (1 << board[enemy]!)) === 0 || enemy === taken) continue;
      const step = STEPS[directions[target * 64 + enemy]!]!;
      let square = target + step;
      while (square !== to && (board[square] === 0 || square === from || square === taken)) square += step;
      if (square === enemy) return true;
    }
  }
  return false;
}

/** A bit for each direction from the king in which one piece is all that shields it from an enemy. */
export function pinDirections(position: Placement): number {
  const { board, king } = position;
  let pins = 0;
  for (let half = 0; half < 2; half++) {
    let enemies = (half === 0 ? position.enemyLow : position.enemyHigh) & sights[king * 2 + half]!;
    for (; enemies !== 0; enemies &= enemies - 1) {
      const enemy = half * 32 + 31 - Math.clz32(enemies & -enemies);
      if ((attackers[king * 64 + enemy]! & (1 << board[enemy]!)) === 0) continue;
      const direction = directions[king * 64 + enemy]!;
      let shields = 0;
      for (let square = king + STEPS[direction]!; square !== enemy; square += STEPS[direction]!) {
        if (board[square] !== 0) shields++;
      }
      if (shields === 1) pins |= 1 << direction;
    }
  }
  return pins;
}
