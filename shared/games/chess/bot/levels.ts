export interface Level {
  /** The search ends at whichever of these three it meets first. */
  readonly depth: number;
  readonly nodes: number;
  readonly milliseconds: number;
  /** How far it may misjudge a position, in centipawns. */
  readonly noise: number;
  /** The percentage of turns on which it skips the quiescence search, and so overlooks what can be taken in reply. */
  readonly oversightPercent: number;
  /** Whether it judges positions with the trained network, rather than the hand-written evaluation. */
  readonly isTrained?: boolean;
}

const STRONGEST: Level = {
  depth: 40,
  nodes: 750_000,
  milliseconds: 1_000,
  noise: 0,
  oversightPercent: 0,
  isTrained: true,
};

const LEVELS: readonly Level[] = [
  { depth: 1, nodes: 2_000, milliseconds: 100, noise: 70, oversightPercent: 35 },
  { depth: 2, nodes: 4_000, milliseconds: 100, noise: 70, oversightPercent: 0 },
  { depth: 4, nodes: 5_000, milliseconds: 200, noise: 35, oversightPercent: 0 },
  { depth: 40, nodes: 25_000, milliseconds: 400, noise: 10, oversightPercent: 0 },
  STRONGEST,
];

export const levelOf = (level: number): Level => LEVELS[Math.max(1, level | 0) - 1] ?? STRONGEST;
