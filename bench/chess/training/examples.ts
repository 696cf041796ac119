import { FeatureList, MOST_FEATURES } from '../../../shared/games/chess/bot/network/features.ts';
import { opponentOf } from '../../../shared/games/chess/rules/piece.ts';
import { readSamples, SAMPLE_BYTES } from './samples.ts';

/** Where an example has its score, its base score, and the number of the mover's features and of the other side's. */
export const [SCORE, BASE_SCORE, MOVER_COUNT, OTHER_COUNT, HEADER] = [0, 1, 2, 3, 4];
/** The average is about 70. */
const ROOM_FOR_EACH = 90;

/** Samples as the network sees them, laid end to end: a header, the mover's features, and the other side's. */
export function examplesOf(file: Buffer): { examples: Int16Array; starts: number[] } {
  const examples = new Int16Array(Math.ceil(file.length / SAMPLE_BYTES) * ROOM_FOR_EACH + 2 * MOST_FEATURES);
  const starts: number[] = [];
  const list = new FeatureList();
  let end = 0;
  for (const { position, score } of readSamples(file)) {
    list.fill(position);
    const featuresOf = (side: number) => list.features.subarray(side * MOST_FEATURES, list.ends[side]);
    const mover = featuresOf(position.turn);
    const other = featuresOf(opponentOf(position.turn));
    starts.push(end);
    for (const part of [[score, list.baseScore, mover.length, other.length], mover, other]) {
      examples.set(part, end);
      end += part.length;
    }
  }
  return { examples, starts };
}
