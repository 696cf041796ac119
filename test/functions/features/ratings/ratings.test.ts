import { expect, test } from 'vitest';
import { rate } from '../../../../shared/match/rating.ts';
import { listen, wakeUp } from '../../../support/interleaving.ts';
import { alternate, DAY, ME, SECOND } from '../../../support/rig.ts';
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
  await alternate(drawn, [one, other], 'e4 e5');
  await one.act(drawn, 'offer-draw');
  await other.act(drawn, 'accept-draw');
  const [aborted, quitter] = await rig.pair('chess', { rated: true });
  await quitter.act(aborted, 'abort');
  await rig.settle();

  expect((await winner.getGame(won)).seats.map(({ ratingChange }) => ratingChange)).toEqual([-162, 162]);
  expect((await winner.getGame(won, { after: 1 })).seats[1].ratingChange).toBe(162);
  expect((await loser.getPlayer(winner.id)).ratings).toEqual({ chess: { rating: 1662, deviation: 290, games: 1 } });
  expect((await quitter.getPlayer()).ratings).toEqual({});
  const board = await one.leaderboard('chess', { limit: 1 }).all();
  expect(board.map(({ rating }) => rating)).toEqual([1662, 1500, 1500, 1338]);
  expect(await one.leaderboard('crossword').all()).toEqual([]);
});

test.each(['', 'e4'])('a game resigned after %j changes no rating, and says so', async (moves) => {
  const [game, white, black] = await rig.pair('chess', { rated: true });
  if (moves) await white.move(game, moves);
  await black.act(game, 'resign');
  await rig.settle();
  expect((await white.getGame(game)).seats).toMatchObject([{ ratingChange: 0 }, { ratingChange: 0 }]);
  expect([(await white.getPlayer()).ratings, (await black.getPlayer()).ratings]).toEqual([{}, {}]);
});

test('a deviation grows with time away, up to that of a newcomer, and the next game counts for more', async () => {
  async function secondWinAfter(days) {
    const [first, loser, winner] = await rig.pair('chess', { rated: true });
    await alternate(first, [loser, winner], 'f3 e5 g4 Qh4');
    await rig.pass(days * DAY);
    const { deviation } = (await winner.getPlayer()).ratings.chess;
    const second = await winner.join(
      await loser.createGame({ kind: 'chess', seats: [ME, { open: true }], rated: true }),
    );
    await alternate(second, [loser, winner], 'f3 e5 g4 Qh4');
    await rig.settle();
    return [deviation, (await winner.getGame(second)).seats[1].ratingChange];
  }
  const [soon, afterYear, afterAges] = [await secondWinAfter(4), await secondWinAfter(365), await secondWinAfter(9000)];
  // 73 idle periods: the root of 290.3² + 73 × (0.06 × 173.7178)².
  expect([soon[0], afterYear[0], afterAges[0]]).toEqual([290, 304, 350]);
  expect(afterYear[1]).toBeGreaterThan(soon[1]);
});

test("many of one player's games that end together each cost no more calls than one alone", async () => {
  async function callsEach(count) {
    const [me, games] = [await rig.signUp(), []];
    for (; games.length < count; rig.now++) {
      const rival = await rig.signUp();
      const game = await rival.join(await me.createGame({ kind: 'chess', seats: [ME, { open: true }], rated: true }));
      games.push(await alternate(game, [me, rival], 'e4 e5'));
    }
    await rig.settle();
    for (const game of games) await me.act(game, 'resign');
    rig.calls = [];
    await rig.settle();
    const calls = rig.calls.length;
    expect((await me.getPlayer()).ratings.chess.games).toBe(count);
    return calls / count;
  }
  const alone = await callsEach(1);
  expect(await callsEach(30)).toBeLessThanOrEqual(alone);
  expect(alone).toBeLessThanOrEqual(23);
});

test.each(['a job', 'a reader'])(
  'a rated timeout that %s writes is announced once, though a job and the stream run together',
  async (writer) => {
    const [game, white, black] = await rig.pair('chess', { rated: true, clock: { perMoveSeconds: 10 } });
    await alternate(game, [white, black], 'e4 e5');
    await listen(rig, black);
    await rig.settle();
    rig.now += 10 * SECOND;
    rig.pushes = [];
    await (writer === 'a job' ? wakeUp(rig, game) : black.getGame(game));
    await Promise.all([wakeUp(rig, game), rig.handlers.stream({ Records: rig.records.splice(0) })]);
    await rig.pass(60 * SECOND);
    expect(rig.pushes.filter(({ connection }) => connection === black.id)).toMatchObject([{ type: 'game.finished' }]);
  },
);
