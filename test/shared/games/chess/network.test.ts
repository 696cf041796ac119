import { describe, expect, it } from 'vitest';
import { examplesOf } from '../../../../bench/chess/training/examples.ts';
import { Learner, pointsOf } from '../../../../bench/chess/training/learner.ts';
import { sampleOf } from '../../../../bench/chess/training/samples.ts';
import { FEATURES, FeatureList, MOST_FEATURES } from '../../../../shared/games/chess/bot/network/features.ts';
import { NetworkEvaluator } from '../../../../shared/games/chess/bot/network/network.ts';
import { ONE, WEIGHTS } from '../../../../shared/games/chess/bot/network/shape.ts';
import { TRAINED } from '../../../../shared/games/chess/bot/network/trained.ts';
import { MATE_THRESHOLD } from '../../../../shared/games/chess/bot/score.ts';
import { initialPosition, positionFrom } from '../../../../shared/games/chess/notation/fen.ts';
import { hasLegalMove, legalMoves } from '../../../../shared/games/chess/rules/legal-moves.ts';
import type { Position } from '../../../../shared/games/chess/rules/position.ts';
import { pick, seededRandom } from '../../../../shared/random.ts';

const random = seededRandom(1);
const positions: Position[] = [];
for (let position = initialPosition(); positions.length < 1_000; positions.push(position)) {
  const isOver = position.moveNumber > 50 || !hasLegalMove(position);
  position = isOver ? initialPosition() : position.after(pick(legalMoves(position), random));
}

const CROWDED = 'kn1QQQQQ/pp1QQQQQ/3QQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQK w - - 0 1';
const network = new NetworkEvaluator();
const scoreOf = (fen: string) => network.evaluate(positionFrom(fen));

describe('the network', () => {
  it('scores in whole numbers as its trainer does in fractions', () => {
    const { examples, starts } = examplesOf(Buffer.concat(positions.map((position) => sampleOf(position, 0))));
    const learner = new Learner(examples, random);
    const stored = Buffer.from(TRAINED, 'base64');
    expect(stored.length).toBe(2 * WEIGHTS);
    learner.weights.set(Array.from({ length: WEIGHTS }, (_, index) => stored.readInt16LE(2 * index) / ONE));
    for (const [index, position] of positions.entries()) {
      expect(pointsOf(network.evaluate(position))).toBeCloseTo(learner.predict(starts[index]!), 2);
    }
  });

  it('is fitted by its trainer', () => {
    const samples = positions.slice(0, 100).map((position) => sampleOf(position, network.evaluate(position)));
    const { examples, starts } = examplesOf(Buffer.concat(samples));
    const learner = new Learner(examples, random);
    const errors = Array.from({ length: 30 }, () => {
      const error = starts.reduce((total, start) => total + learner.learn(start), 0);
      learner.step(0.0003);
      return error;
    });
    expect(errors.at(-1)).toBeLessThan(errors[0]! / 4);
  });

  it('has a weight for every feature, and no score like a mate, even on a crowded board', () => {
    const list = new FeatureList();
    for (const position of [...positions, positionFrom(CROWDED)]) {
      list.fill(position);
      expect(Math.max(...list.features)).toBeLessThan(FEATURES);
      expect(Math.max(list.ends[0]!, list.ends[1]! - MOST_FEATURES)).toBeLessThan(MOST_FEATURES);
    }
    expect(scoreOf(CROWDED)).toSatisfy((score: number) => score > 1_000 && score < MATE_THRESHOLD);
  });

  it('knows material, shelter, a pawn that cannot be caught, and an ending that cannot be won', () => {
    expect(Math.abs(network.evaluate(initialPosition()))).toBeLessThan(60);
    expect(scoreOf('r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1')).toBeLessThan(-300);
    expect(scoreOf('r2q1rk1/ppp5/2n5/8/8/2N5/5PPP/R2Q1RK1 w - - 0 1')).toBeGreaterThan(50);
    expect(scoreOf('7k/7p/P7/8/8/8/8/6K1 w - - 0 1')).toBeGreaterThan(scoreOf('k7/7p/P7/8/8/8/8/6K1 w - - 0 1') + 150);
    expect(scoreOf('8/8/4k3/8/8/3K4/2NN4/8 w - - 0 1')).toBeLessThan(50);
  });
});
