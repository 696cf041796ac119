import { expect, test } from 'vitest';
import { howToRepeat, simulate } from './simulate.ts';

const unused = (counts) => Object.keys(counts).filter((name) => counts[name] === 0);

test('on a bad day nothing is lost, doubled, forked or left pending', async () => {
  const run = { seed: 1, operations: 800 };
  const { violations, faults, figures, activities } = await simulate(run);
  expect(violations, howToRepeat(run)).toEqual([]);
  expect(unused({ ...faults, ...activities })).toEqual([]);
  expect(figures['moves accepted']).toBeGreaterThan(100);
  for (const figure of [
    'games rated',
    'games of sealed bids',
    'rematches',
    'pushes to spectators',
    'games with faulty rules',
    'batches of several messages',
  ]) {
    expect(figures[figure], figure).toBeGreaterThan(0);
  }
});

test('a seed repeats its run exactly', async () => {
  const run = { seed: 2, operations: 100 };
  expect(await simulate(run)).toEqual(await simulate(run));
});
