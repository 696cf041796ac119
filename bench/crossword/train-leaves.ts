// Usage: npx tsx bench/crossword/train-leaves.ts [games of each round ...]
//
// A leave is worth the equity of the turn that follows it. Each round plays with the last round's weights, starting
// from none, and fits new ones to what followed each leave.
import { writeFileSync } from 'node:fs';
import { bestByEquity } from '../../shared/games/crossword/bot/expert.ts';
import { featuresOf, type LeaveModels, type Weights } from '../../shared/games/crossword/bot/leave.ts';
import { rackToMove, type State } from '../../shared/games/crossword/rules/state.ts';
import { type Random, shuffled } from '../../shared/random.ts';
import { RACK_SIZE, type Tile } from '../../shared/words/tiles.ts';
import { fit } from './regression.ts';
import { english, playGame, type Strategy, topScore } from './self-play.ts';

const ROUNDS = [150, 250, 400, 700, 3_500];
const SMALLEST_WEIGHT = 0.25;
const TARGET = new URL('../../shared/games/crossword/bot/weights.ts', import.meta.url);

interface Observation {
  readonly leave: readonly Tile[];
  readonly equity: number;
}

/** A good player seldom keeps bad tiles. But any part of a random rack is as good as a leave filled up by chance. */
function probe(state: State, models: LeaveModels, random: Random): Observation[] {
  const rack = rackToMove(state);
  const dealt = shuffled([...rack, ...state.bag], random).slice(0, rack.length);
  const players = state.players.map((player) => ({ ...player, rack: dealt }));
  const { equity } = bestByEquity({ ...state, players }, english(), models);
  const cut = 1 + random(RACK_SIZE - 1);
  return [dealt.slice(0, cut), dealt.slice(cut)].map((part) => ({ leave: part.sort(), equity }));
}

function observeGame(models: LeaveModels, seed: number): Observation[] {
  const observations: Observation[] = [];
  const leaves: (readonly Tile[])[] = [];
  const learner: Strategy = (state, random) => {
    if (state.bag.length === 0) return topScore(state, random);
    const { move, leave, equity } = bestByEquity(state, english(), models);
    const kept = leaves[state.turn];
    if (kept) observations.push({ leave: kept, equity }, ...probe(state, models, random));
    leaves[state.turn] = leave;
    return move;
  };
  playGame([learner, learner], seed);
  return observations.filter(({ equity }) => Number.isFinite(equity));
}

/** Pairs of different letters are many and each is rare, so they need more evidence. */
const stiffness = (feature: string): number => (feature.length === 2 && feature[0] !== feature[1] ? 150 : 15);

function learn(observations: readonly Observation[]): LeaveModels {
  const model = (name: keyof LeaveModels) =>
    fit(
      observations.map(({ leave, equity }) => ({ features: featuresOf(leave, name), outcome: equity })),
      stiffness,
    );
  return { english: model('english'), general: model('general') };
}

function writeWeights(weights: Weights): string {
  const entries = Object.entries(weights)
    .filter(([, weight]) => Math.abs(weight) >= SMALLEST_WEIGHT)
    .map(([feature, weight]) => `${feature.includes('?') ? `'${feature}'` : feature}: ${weight.toFixed(1)},`);
  const lines = entries.join(' ').match(/\S.{0,112},/g) ?? [];
  return `{\n${lines.map((line) => `    ${line}\n`).join('')}  }`;
}

const rounds = process.argv.length > 2 ? process.argv.slice(2).map(Number) : ROUNDS;
let models: LeaveModels = { english: {}, general: {} };
let seed = 0;
for (const games of rounds) {
  const observations = Array.from({ length: games }, () => observeGame(models, seed++)).flat();
  models = learn(observations);
  const examples = ['?', 'S', 'Z', 'Q', 'V'].map((tile) => `${tile} ${models.english[tile]?.toFixed(1)}`);
  console.log(`${games} games, ${observations.length} leaves: ${examples.join(', ')}`);
}

writeFileSync(
  TARGET,
  `// Written by bench/crossword/train-leaves.ts, from ${seed} games of self-play.
import type { LeaveModels } from './leave.ts';

// biome-ignore format: a table
export const LEAVE_MODELS: LeaveModels = {
  english: ${writeWeights(models.english)},
  general: ${writeWeights(models.general)},
};
`,
);
