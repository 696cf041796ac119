import type { Position } from '../../rules/position.ts';
import { type Evaluator, GREATEST_LEAD, HandEvaluator } from '../evaluation.ts';
import { MATE } from '../score.ts';
import { hashOf } from '../transposition-table.ts';
import { FeatureList, MOST_FEATURES } from './features.ts';
import { BIASES, ONE, OUTPUT_SCALE, OUTPUTS, UNITS } from './shape.ts';
import { TRAINED } from './trained.ts';

/** A pair of weights is read as one number, so that one addition sums both. */
function unpack(base64: string): Int32Array {
  const bytes = atob(base64);
  const weightAt = (at: number) => ((bytes.charCodeAt(at) | (bytes.charCodeAt(at + 1) << 8)) << 16) >> 16;
  return new Int32Array(bytes.length / 4).map((_, pair) => weightAt(4 * pair) + (weightAt(4 * pair + 2) << 16));
}

const CACHE_SLOTS = 2 ** 15;
const PAIRS = unpack(TRAINED);
const firstOf = (pair: number) => (pair << 16) >> 16;
const secondOf = (pair: number) => (pair + 0x8000) >> 16;

/** Clipped to lie from 0 to 1, and squared. */
function activation(sum: number): number {
  const clipped = Math.min(ONE, Math.max(0, sum));
  return clipped * clipped;
}

/** Scores positions with a small trained network. Its sums are whole numbers, so every machine gives the same. */
export class NetworkEvaluator implements Evaluator {
  private readonly hand = new HandEvaluator();
  private readonly list = new FeatureList();
  /** By side × `UNITS` + unit: the pairs of that side's features, summed. */
  private readonly sums = new Int32Array(2 * UNITS);
  /** Each iteration of a search meets the last one's positions again. */
  private readonly hashes = new Float64Array(CACHE_SLOTS);
  private readonly scores = new Int16Array(CACHE_SLOTS);

  evaluate(position: Position): number {
    const hash = hashOf(position);
    const slot = hash & (CACHE_SLOTS - 1);
    if (this.hashes[slot] !== hash) {
      this.hashes[slot] = hash;
      this.scores[slot] = this.scoreOf(position);
    }
    return this.scores[slot]!;
  }

  private scoreOf(position: Position): number {
    const { sums } = this;
    const { turn } = position;
    this.list.fill(position);
    // Training meets few endings without pawns, and rules tell better which of them can be won.
    if (!this.list.hasPawns) return this.hand.evaluate(position, -MATE, MATE);
    this.sum(0);
    this.sum(1);
    let output = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      const mover = sums[turn * UNITS + unit]!;
      const other = sums[(turn ^ 1) * UNITS + unit]!;
      const bias = firstOf(PAIRS[(BIASES >> 1) + unit]!);
      const weights = PAIRS[(OUTPUTS >> 1) + unit]!;
      output += firstOf(weights) * activation(bias + firstOf(mover) + secondOf(other));
      output += secondOf(weights) * activation(bias + firstOf(other) + secondOf(mover));
    }
    const score = this.list.baseScore + (output * OUTPUT_SCALE) / (ONE * ONE * ONE);
    return Math.min(GREATEST_LEAD, Math.max(-GREATEST_LEAD, score)) | 0;
  }

  /** Four units at a time, whose sums stay in the processor's registers. */
  private sum(side: number): void {
    const { sums } = this;
    const { features, ends } = this.list;
    const pairs = PAIRS;
    const units = UNITS;
    const start = side * MOST_FEATURES;
    const end = ends[side]!;
    for (let unit = 0; unit < units; unit += 4) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let index = start; index < end; index++) {
        const at = features[index]! * units + unit;
        a = (a + pairs[at]!) | 0;
        b = (b + pairs[at + 1]!) | 0;
        c = (c + pairs[at + 2]!) | 0;
        d = (d + pairs[at + 3]!) | 0;
      }
      sums[side * units + unit] = a;
      sums[side * units + unit + 1] = b;
      sums[side * units + unit + 2] = c;
      sums[side * units + unit + 3] = d;
    }
  }
}
