import { BIASES, OUTPUT_SCALE, OUTPUTS, ROW, WEIGHTS } from '../../../shared/games/chess/bot/network/shape.ts';
import type { Random } from '../../../shared/random.ts';
import { BASE_SCORE, HEADER, MOVER_COUNT, OTHER_COUNT, SCORE } from './examples.ts';

const WEIGHT_DECAY = 0.05;

/** Errors are measured in expected points, so that a pawn counts for more in a level game than in a rout. */
export const pointsOf = (centipawns: number): number => 1 / (1 + Math.exp(-centipawns / OUTPUT_SCALE));

function initialWeight(index: number, random: Random): number {
  if (index < BIASES) return (random(2_001) - 1_000) * 3e-5;
  if (index < OUTPUTS) return 0.3;
  // Half of the units start as good for their side, and half as bad.
  return (index ^ (index >> 1)) & 1 ? -0.3 : 0.3;
}

/** The network in floating point, fitted by gradient descent with AdamW. */
export class Learner {
  readonly weights: Float64Array;
  private readonly gradient = new Float64Array(WEIGHTS);
  private readonly momentum = new Float64Array(WEIGHTS);
  private readonly variance = new Float64Array(WEIGHTS);
  /** By unit × 2, plus 1 for the side that is not to move: its clipped sum, and how the error changes with it. */
  private readonly hidden = new Float64Array(ROW);
  private readonly slopes = new Float64Array(ROW);
  private readonly examples: Int16Array;

  constructor(examples: Int16Array, random: Random) {
    this.examples = examples;
    this.weights = Float64Array.from({ length: WEIGHTS }, (_, index) => initialWeight(index, random));
  }

  /** The points that the network expects for the mover. */
  predict(start: number): number {
    const { examples, weights, hidden } = this;
    const middle = start + HEADER + examples[start + MOVER_COUNT]!;
    for (let unit = 0; unit < ROW; unit++) hidden[unit] = weights[BIASES + (unit & ~1)]!;
    this.gather(start + HEADER, middle, 0);
    this.gather(middle, middle + examples[start + OTHER_COUNT]!, 1);
    let output = 0;
    for (let unit = 0; unit < ROW; unit++) {
      hidden[unit] = Math.min(1, Math.max(0, hidden[unit]!));
      output += weights[OUTPUTS + unit]! * hidden[unit]! * hidden[unit]!;
    }
    return pointsOf(examples[start + BASE_SCORE]! + output * OUTPUT_SCALE);
  }

  /** Adds an example's gradient to the batch's, and gives its squared error. */
  learn(start: number): number {
    const { examples, weights, gradient, hidden, slopes } = this;
    const points = this.predict(start);
    const error = points - pointsOf(examples[start + SCORE]!);
    const slope = error * points * (1 - points);
    for (let unit = 0; unit < ROW; unit++) {
      const clipped = hidden[unit]!;
      slopes[unit] = clipped < 1 ? 2 * slope * clipped * weights[OUTPUTS + unit]! : 0;
      gradient[OUTPUTS + unit]! += slope * clipped * clipped;
      gradient[BIASES + (unit & ~1)]! += slopes[unit]!;
    }
    const middle = start + HEADER + examples[start + MOVER_COUNT]!;
    this.scatter(start + HEADER, middle, 0);
    this.scatter(middle, middle + examples[start + OTHER_COUNT]!, 1);
    return error * error;
  }

  /** Ends a batch. */
  step(rate: number): void {
    const { weights, gradient, momentum, variance } = this;
    for (let index = 0; index < WEIGHTS; index++) {
      const slope = gradient[index]!;
      if (slope === 0) continue;
      momentum[index] = 0.9 * momentum[index]! + 0.1 * slope;
      variance[index] = 0.999 * variance[index]! + 0.001 * slope * slope;
      const decay = index < BIASES ? WEIGHT_DECAY * weights[index]! : 0;
      weights[index]! -= rate * (momentum[index]! / (Math.sqrt(variance[index]!) + 1e-4) + decay);
      gradient[index] = 0;
    }
  }

  // These two are where the time goes, so they take eight weights at once. `swap` is 1 for the side not to move.

  private gather(from: number, to: number, swap: number): void {
    const { examples, weights, hidden } = this;
    for (let unit = 0, row = ROW; unit < row; unit += 8) {
      let [a, b, c, d, e, f, g, h] = [0, 0, 0, 0, 0, 0, 0, 0];
      for (let index = from; index < to; index++) {
        const at = examples[index]! * row + unit;
        a += weights[at]!;
        b += weights[at + 1]!;
        c += weights[at + 2]!;
        d += weights[at + 3]!;
        e += weights[at + 4]!;
        f += weights[at + 5]!;
        g += weights[at + 6]!;
        h += weights[at + 7]!;
      }
      hidden[unit ^ swap]! += a;
      hidden[(unit + 1) ^ swap]! += b;
      hidden[(unit + 2) ^ swap]! += c;
      hidden[(unit + 3) ^ swap]! += d;
      hidden[(unit + 4) ^ swap]! += e;
      hidden[(unit + 5) ^ swap]! += f;
      hidden[(unit + 6) ^ swap]! += g;
      hidden[(unit + 7) ^ swap]! += h;
    }
  }

  private scatter(from: number, to: number, swap: number): void {
    const { examples, gradient, slopes } = this;
    for (let unit = 0, row = ROW; unit < row; unit += 4) {
      const a = slopes[unit ^ swap]!;
      const b = slopes[(unit + 1) ^ swap]!;
      const c = slopes[(unit + 2) ^ swap]!;
      const d = slopes[(unit + 3) ^ swap]!;
      for (let index = from; index < to; index++) {
        const at = examples[index]! * row + unit;
        gradient[at]! += a;
        gradient[at + 1]! += b;
        gradient[at + 2]! += c;
        gradient[at + 3]! += d;
      }
    }
  }
}
