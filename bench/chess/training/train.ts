// npx tsx bench/chess/training/train.ts [--epochs 12] FILE
// Fits the network to the positions that label.ts wrote, and writes its weights into the source.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { HandEvaluator } from '../../../shared/games/chess/bot/evaluation.ts';
import { ONE } from '../../../shared/games/chess/bot/network/shape.ts';
import { MATE } from '../../../shared/games/chess/bot/score.ts';
import { seededRandom, shuffled } from '../../../shared/random.ts';
import { sum } from '../../statistics.ts';
import { examplesOf, SCORE } from './examples.ts';
import { Learner, pointsOf } from './learner.ts';
import { readSamples, SAMPLE_BYTES } from './samples.ts';

const BATCH = 1_024;
const RATE = 0.003;
const WARM_UP_STEPS = 200;
/** The file's first positions are held out. Those that follow may be of the same games, and are not used at all. */
const HELD_OUT = 100_000;
const UNUSED = 40_000;
const TARGET = new URL('../../../shared/games/chess/bot/network/trained.ts', import.meta.url);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { epochs: { type: 'string', default: '12' } },
});
const [file] = positionals;
if (!file) throw new Error('Name the file of labelled positions');

const samples = readFileSync(file);
const { examples, starts } = examplesOf(samples);
const random = seededRandom(1);
const learner = new Learner(examples, random);
const heldOut = starts.slice(0, HELD_OUT);
const training = starts.slice(HELD_OUT + UNUSED);
const rootMean = (squares: number, count: number) => Math.sqrt(squares / count).toFixed(4);

const hand = new HandEvaluator();
const handErrors = Array.from(
  readSamples(samples.subarray(0, HELD_OUT * SAMPLE_BYTES)),
  ({ position, score }) => (pointsOf(hand.evaluate(position, -MATE, MATE)) - pointsOf(score)) ** 2,
);
console.log(`The hand-written evaluation errs by ${rootMean(sum(handErrors), HELD_OUT)} points`);

const epochs = Number(values.epochs);
const steps = epochs * Math.floor(training.length / BATCH);
for (let epoch = 1, step = 0; epoch <= epochs; epoch++) {
  let squares = 0;
  shuffled(training, random).forEach((start, index) => {
    squares += learner.learn(start);
    if (index % BATCH === BATCH - 1) learner.step(RATE * Math.min(++step / WARM_UP_STEPS, 1 - step / steps));
  });
  const errors = heldOut.map((start) => (learner.predict(start) - pointsOf(examples[start + SCORE]!)) ** 2);
  console.log(`Epoch ${epoch}: ${rootMean(squares, training.length)}, held out ${rootMean(sum(errors), HELD_OUT)}`);
}

const bytes = Buffer.alloc(2 * learner.weights.length);
for (const [index, weight] of learner.weights.entries()) bytes.writeInt16LE(Math.round(weight * ONE), 2 * index);
writeFileSync(
  TARGET,
  `// Written by bench/chess/training/train.ts, in ${epochs} epochs, from ${starts.length} positions that Stockfish labelled.

/** The network's weights in base 64, each in 16 bits with the low byte first. */
export const TRAINED: string =
  '${bytes.toString('base64')}';
`,
);
