import { expect, test } from 'vitest';
import { ALLOWANCE, alternate, DAY, ME, MINUTE, refusal, SECOND } from '../../support/rig.ts';
import { useRig } from '../../support/use-rig.ts';

const rig = useRig();
const remaining = ({ seats }) => seats.map(({ remainingMs }) => remainingMs);

test('a bank of time is spent on each turn, and gains the increment', async () => {
  const [game, white, black] = await rig.pair('chess', { clock: { initialSeconds: 60, incrementSeconds: 2 } });
  rig.now += ALLOWANCE + 10 * SECOND;
  await white.move(game, 'e4');
  rig.now += ALLOWANCE + 1500;
  const after = (await black.move(game, 'e5')).game;
  expect(remaining(after)).toEqual([52_000, 60_500]);
  expect(Date.parse(after.deadline)).toBe(rig.now + ALLOWANCE + 52_000);
});

test('time per move starts afresh with each move, but not with an offer', async () => {
  const [game, white] = await rig.pair('chess', { clock: { perMoveSeconds: 30 } });
  rig.now += 20 * SECOND;
  expect((await white.act(game, 'offer-draw')).game.deadline).toBe(game.deadline);
  expect(Date.parse((await white.move(game, 'e4')).game.deadline)).toBe(rig.now + ALLOWANCE + 30 * SECOND);
});

test('the clock starts with the game', async () => {
  const [host, guest] = [await rig.signUp(), await rig.signUp()];
  const game = await host.createGame({ kind: 'chess', seats: [ME, { open: true }], clock: { perMoveSeconds: 5 } });
  await rig.pass(DAY);
  expect([game.deadline, Date.parse((await guest.join(game)).deadline)]).toEqual([
    null,
    rig.now + ALLOWANCE + 5 * SECOND,
  ]);
});

test.each([
  ['loses', undefined, 'e4 e5', { status: 'finished', result: { winners: [1], reason: 'timeout' } }],
  ['aborts, if a seat has yet to move', undefined, 'e4', { status: 'aborted', result: null, abortReason: 'timeout' }],
  [
    'draws against a bare king',
    '4k3/8/8/8/8/8/8/Q3K3 w - - 0 1',
    'Qa2 Kd8',
    { result: { winners: [], reason: 'timeout' } },
  ],
])('running out of time %s, as of the deadline', async (_, fen, moves, ending) => {
  const [game, ...players] = await rig.pair('chess', { clock: { perMoveSeconds: 30 * 86_400 }, options: { fen } });
  const { deadline, turn } = await alternate(game, players, moves);
  rig.now += 30 * DAY - 1;
  expect((await rig.api.getGame(game)).status).toBe('active');
  rig.now += MINUTE;
  expect(await refusal(players[turn].move(game, 'a3'))).toMatchObject({ code: 'game-not-active' });
  const ended = await rig.api.getGame(game);
  expect(ended).toMatchObject({ ...ending, updatedAt: deadline, deadline: null });
  expect(remaining(ended)[turn]).toBe(0);
});

test('of three players, one who runs out drops out and the rest play on', async () => {
  const me = await rig.signUp();
  const game = await me.createGame({ kind: 'crossword', seats: [ME, ME, ME], clock: { perMoveSeconds: 10 } });
  await alternate(game, [me, me, me], 'pass pass pass');
  rig.now += 11 * SECOND;
  const after = await me.getGame(game);
  expect([after.status, after.turn, after.moveCount, after.seats[0].dropped]).toEqual(['active', 1, 3, true]);
  rig.now += 10 * SECOND;
  expect((await me.getGame(game)).result).toEqual({ winners: [2], reason: 'timeout' });
});

test('a game left waiting for 30 days is aborted with nobody looking', async () => {
  const host = await rig.signUp();
  const game = await host.createGame({ kind: 'chess', seats: [ME, { open: true }] });
  await rig.pass(29 * DAY);
  expect(await host.myGames({ status: 'aborted' }).all()).toEqual([]);
  await rig.pass(DAY);
  expect(await host.myGames({ status: 'aborted' }).all()).toMatchObject([{ id: game.id, abortReason: 'expired' }]);
});
