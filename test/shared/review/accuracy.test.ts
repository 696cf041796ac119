import { expect, test } from 'vitest';
import { summariseReview } from '../../../shared/review/accuracy.ts';
import { verdictOf } from '../../../shared/review/review.ts';

/** Two seats move in turn, and each loses what the first seat's chances moved against it. */
function seatsAfter(winPercents: number[], unjudged: number[] = []) {
  const moves = winPercents.slice(1).map((after, index) => {
    const loss = Math.max(0, (winPercents[index] - after) * (index % 2 ? -1 : 1));
    const best = unjudged.includes(index) ? null : 'best';
    return { seat: index % 2, move: 'move', best, evaluation: 0, loss, verdict: verdictOf(loss, [5, 10, 15]) };
  });
  return summariseReview(moves, { seats: 2, winPercents, percentLost: (loss) => loss }).seats;
}

test('a seat is halfway between the weighted and the harmonic mean of its moves', () => {
  // The first seat's moves are worth 100 and 41.02, with weights 0.5 and 10: means of 43.83 and 58.17.
  expect(seatsAfter([50, 50, 50, 30])).toEqual([
    { accuracy: 51, inaccuracies: 0, mistakes: 0, blunders: 1 },
    { accuracy: 100, inaccuracies: 0, mistakes: 0, blunders: 0 },
  ]);
});

test('in a longer game a swing weighs on the moves after it too', () => {
  // Forty moves make stretches of four. The fall's own weighs 8.66, and so does that of the seat's next move.
  const [{ accuracy }] = seatsAfter([...Array(21).fill(50), ...Array(20).fill(30)]);
  const weighted = (41.02 * 8.66 + 100 * (8.66 + 18 * 0.5)) / (2 * 8.66 + 18 * 0.5);
  expect(accuracy).toBeCloseTo((weighted + 20 / (1 / 41.02 + 19 / 100)) / 2, 0);
});

test('a move that throws away everything leaves a number', () => {
  expect(seatsAfter([100, 0])[0].accuracy).toBe(0.5);
});

test('a seat with no judged move has no accuracy', () => {
  expect(seatsAfter([50, 50, 50], [1]).map(({ accuracy }) => accuracy)).toEqual([100, null]);
});

test.each([
  [4.9, null],
  [5, 'inaccuracy'],
  [10, 'mistake'],
  [99, 'blunder'],
])('a loss of %s is %s', (loss, verdict) => expect(verdictOf(loss, [5, 10, 15])).toBe(verdict));
