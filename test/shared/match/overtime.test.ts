import { expect, test } from 'vitest';
import { ALLOWANCE, ME, refusal, SECOND } from '../../support/rig.ts';
import { useRig } from '../../support/use-rig.ts';
import { bySeat, playOut, seatPlayers, tally } from './small-games.ts';

const rig = useRig({
  games: [
    tally,
    { ...tally, kind: 'concluded', conclude: () => 'stop' },
    { ...tally, kind: 'faulty', chargeOvertime: () => ({ costs: [Number.NaN, 0] }) },
  ],
});
const clock = { initialSeconds: 10, incrementSeconds: 0, overtimeSeconds: 60 };

/** A leads by 5 to 2 and is to move, with three seconds of overtime begun. */
async function late(kind = 'tally', terms = {}) {
  const [game, ...players] = await seatPlayers(rig, kind, 2, { clock, ...terms });
  rig.now += ALLOWANCE + 12_500;
  return [(await playOut(game, players, 'A:5 B:2')).game, ...players];
}

test('a clock runs past zero, to the final deadline', async () => {
  const [game, a] = await late();
  expect([game.clock, bySeat(game, 'remainingMs'), bySeat(game, 'score')]).toEqual([clock, [-2500, 10_000], [5, 2]]);
  expect(Date.parse(game.deadline) - rig.now).toBe(ALLOWANCE + 57_500);
  await rig.settle();
  await rig.pass(ALLOWANCE + 57_499);
  expect((await a.getGame(game)).status).toBe('active');
  await rig.pass(1);
  expect(await a.myGames({ status: 'finished' }).all()).toMatchObject([
    { result: { winners: [1], reason: 'timeout' }, seats: [{ remainingMs: -60_000, score: -55 }, { score: 2 }] },
  ]);
});

test('the charge counts the last turn too, and can change the winner and the ratings', async () => {
  const [game, a] = await late('tally', { rated: true });
  rig.now += ALLOWANCE + SECOND;
  const stop = (options) => a.move(game, 'stop', options);
  const imagined = await stop({ dryRun: true });
  const end = await stop({ idempotencyKey: 'stop' });
  expect(end).toMatchObject({
    message: 'Said stop. Overtime costs 4,0',
    game: { result: { winners: [1] }, moveCount: 3, version: game.version + 1, lastMove: { move: 'stop' } },
  });
  expect([bySeat(end.game, 'score'), bySeat(end.game, 'place')]).toEqual([
    [1, 2],
    [2, 1],
  ]);
  expect([imagined, await stop({ idempotencyKey: 'stop' })]).toEqual([end, end]);
  await rig.settle();
  expect(bySeat(await a.getGame(game), 'ratingChange')).toEqual([-162, 162]);
});

test.each([
  ['tally', 'B:resign', [0], 'B resigns. A wins'],
  ['concluded', 'B:resign', [0], 'B resigns. A wins'],
  ['tally', 'A:offer-draw B:accept-draw', [], 'The game is drawn by agreement'],
])('%s, ended by %s, is charged and keeps its result', async (kind, steps, winners, message) => {
  const [game, ...players] = await late(kind);
  rig.now += ALLOWANCE + 2 * SECOND;
  const end = await playOut(game, players, steps);
  expect([bySeat(end.game, 'score'), end.game.result.winners, end.message]).toEqual([[0, 2], winners, message]);
});

test('a game played in time, and an aborted one, cost nothing', async () => {
  const [game, ...players] = await seatPlayers(rig, 'tally', 2, { clock });
  expect((await playOut(game, players, 'A:5 B:stop')).message).toBe('Said stop');
  const [aborted, a] = await seatPlayers(rig, 'tally', 2, { clock });
  rig.now += 30 * SECOND;
  expect(bySeat((await a.act(aborted, 'abort')).game, 'score')).toEqual([0, 0]);
});

test('a takeback in overtime removes the whole increment and allowance', async () => {
  const [game, ...players] = await late('tally', { clock: { ...clock, incrementSeconds: 2 } });
  const back = await playOut(game, players, 'A:offer-takeback B:accept-takeback');
  expect(bySeat(back.game, 'remainingMs')).toEqual([-3000, 10_000]);
});

test('a faulty charge is not stored', async () => {
  const [game, a] = await late('faulty');
  expect((await refusal(a.move(game, 'stop'))).status).toBe(500);
  expect((await a.getGame(game)).status).toBe('active');
});

test.each([
  ['chess', clock],
  ['tally', { perMoveSeconds: 10, overtimeSeconds: 60 }],
  ['tally', { ...clock, overtimeSeconds: -1 }],
])('%s refuses the clock %j', async (kind, refused) => {
  const created = (await rig.signUp()).createGame({ kind, seats: [ME, ME], clock: refused });
  expect(await refusal(created)).toMatchObject({ status: 400, message: expect.stringMatching(/overtimeSeconds/) });
});
