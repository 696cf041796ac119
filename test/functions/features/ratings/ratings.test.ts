import { expect, test } from 'vitest';
import { rate } from '../../../../shared/match/rating.ts';
import { alternate } from '../../../support/rig.ts';
import { useRig } from '../../../support/use-rig.ts';

const rig = useRig();

test("the worked example in Glickman's paper", () => {
  const period = [
    { opponent: { rating: 1400, deviation: 30 }, score: 1 },
    { opponent: { rating: 1550, deviation: 100 }, score: 0 },
    { opponent: { rating: 1700, deviation: 300 }, score: 0 },
  ];
  const { rating, deviation, volatility } = rate({ rating: 1500, deviation: 200, volatility: 0.06, games: 0 }, period);
  expect(rating).toBeCloseTo(1464.06, 1);
  expect(deviation).toBeCloseTo(151.52, 1);
  expect(volatility).toBeCloseTo(0.05999, 4);
});

test('a win, a draw and an aborted game, on the players and on the leaderboard', async () => {
  const [won, loser, winner] = await rig.pair('chess', { rated: true });
  await alternate(won, [loser, winner], 'f3 e5 g4 Qh4');
  const [drawn, one, other] = await rig.pair('chess', { rated: true });
  await one.act(drawn, 'offer-draw');
  await other.act(drawn, 'accept-draw');
  const [aborted, quitter] = await rig.pair('chess', { rated: true });
  await quitter.act(aborted, 'abort');
  await rig.settle();

  expect((await winner.getGame(won)).seats.map(({ ratingChange }) => ratingChange)).toEqual([-162, 162]);
  expect((await loser.getPlayer(winner.id)).ratings).toEqual({ chess: { rating: 1662, deviation: 290, games: 1 } });
  expect((await quitter.getPlayer()).ratings).toEqual({});
  const board = await one.leaderboard('chess', { limit: 1 }).all();
  expect(board.map(({ rating }) => rating)).toEqual([1662, 1500, 1500, 1338]);
  expect(await one.leaderboard('crossword').all()).toEqual([]);
});
