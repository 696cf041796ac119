import { expect, test } from 'vitest';
import { DIRECTOR_ACTIONS } from '../../../../shared/match/directing.ts';
import { listen } from '../../../support/interleaving.ts';
import { ALLOWANCE, alternate, DAY, ME, refusal, SECOND } from '../../../support/rig.ts';
import { useRig } from '../../../support/use-rig.ts';

const rig = useRig();
const MINUTE_EACH = { initialSeconds: 60, incrementSeconds: 0 };

const secondsLeft = ({ deadline }) => Math.floor((Date.parse(deadline) - rig.now) / SECOND);
const codeOf = async (promise) => (await refusal(promise)).code;

async function unabortable(terms, count = 2) {
  const players = await Promise.all(Array.from({ length: count }, (_, seat) => rig.signUp(`seat ${seat}`)));
  const seats = players.map(({ id }) => ({ player: id }));
  return [await rig.admin.createGame({ kind: 'chess', seats, abortable: false, ...terms }), ...players];
}

test('directorActions lists what would be accepted, for the admin, a player and a stranger', async () => {
  const details = { adjudicate: { winners: [] }, 'add-time': { seat: 1, seconds: 5 }, pause: { seconds: 5 } };
  const stranger = await rig.signUp();
  const situations = [
    [{ clock: MINUTE_EACH }, undefined, ['adjudicate', 'annul', 'add-time', 'pause'], ['add-time']],
    [{ clock: MINUTE_EACH }, 'pause', DIRECTOR_ACTIONS, ['add-time']],
    [{}, undefined, ['adjudicate', 'annul'], []],
    [{ clock: MINUTE_EACH }, 'adjudicate', ['adjudicate', 'annul'], []],
    [{ clock: MINUTE_EACH }, 'annul', [], []],
  ];
  for (const [terms, first, ...expected] of situations) {
    const accepted = [[], [], []];
    for (const action of DIRECTOR_ACTIONS) {
      const [game, white] = await rig.pair('chess', terms);
      if (first) await rig.admin.act(game, first, details[first]);
      for (const [index, caller] of [...[rig.admin, white, stranger].entries()].reverse()) {
        const { directorActions } = await caller.getGame(game);
        const isAccepted = await caller.act(game, action, details[action]).then(Boolean, () => false);
        expect(directorActions.includes(action)).toBe(isAccepted);
        if (isAccepted) accepted[index].push(action);
      }
    }
    expect(accepted).toEqual([...expected, []]);
  }
});

test.each([
  ['adjudicate', {}, /^winners: adjudicate needs/],
  ['adjudicate', { winners: [2] }, /^winners: expected some/],
  ['adjudicate', { winners: [0, 0] }, /^winners: expected some/],
  ['adjudicate', { winners: [0, 1] }, /^winners: expected some/],
  ['add-time', { seconds: 5 }, /^seat: add-time needs/],
  ['add-time', { seat: 2, seconds: 5 }, /^seat: there is no seat 2/],
  ['pause', { seconds: 31 * 86_400 }, /^seconds/],
  ['annul', { seconds: 5 }, /^seconds: annul does not take/],
  ['abort', { winners: [0] }, /^winners: abort does not take/],
])('%s with %j is refused by name', async (action, details, cause) => {
  const [game] = await rig.pair('chess', { clock: MINUTE_EACH });
  expect(await refusal(rig.admin.act(game, action, details))).toMatchObject({
    status: 400,
    message: expect.stringMatching(cause),
  });
});

test('an adjudicated crossword is reckoned up once, and its record follows each correction', async () => {
  const clock = { ...MINUTE_EACH, overtimeSeconds: 600 };
  const [game, one, two] = await rig.pair('crossword', { clock });
  await alternate(game, [one, two], '- -');
  rig.now += 90 * SECOND;
  const first = await rig.admin.act(game, 'adjudicate', { winners: [0] });
  expect(first.message).toBe('first wins by adjudication');
  expect(first.game.seats).toMatchObject([
    { place: 1, score: -10 },
    { place: 2, score: 0 },
  ]);
  const second = await rig.admin.act(game, 'adjudicate', { winners: [] });
  expect(second.message).toBe('The result is corrected. The game is drawn by adjudication');
  expect(second.game).toMatchObject({ moveCount: 2, seats: [{ place: 1, score: -10 }, { place: 1 }] });
  expect((await rig.admin.act(game, 'annul')).game).toMatchObject({ status: 'aborted', result: null, moveCount: 2 });
  expect(await one.record(game)).toContain('#note Aborted');
});

test('a corrected mate is written as adjudicated, and a result cannot be corrected without end', async () => {
  const [game, ...players] = await rig.pair('chess');
  await alternate(game, players, 'f3 e5 g4 Qh4');
  for (let count = 0; count < 20; count++) await rig.admin.act(game, 'adjudicate', { winners: [0] });
  expect(await rig.api.record(game)).toMatch(/Result "1-0".*Termination "adjudication"/s);
  expect(await codeOf(rig.admin.act(game, 'adjudicate', { winners: [1] }))).toBe('limit-reached');
});

test("a director's key is remembered however many moves follow, and pushes out no player's", async () => {
  const [game, white, black] = await rig.pair('chess', { clock: MINUTE_EACH });
  const addTime = (idempotencyKey) => rig.admin.act(game, 'add-time', { seat: 0, seconds: 10, idempotencyKey });
  const e4 = () => white.move(game, 'e4', { idempotencyKey: 'e4' });
  await e4();
  for (const key of 'abcd') await addTime(key);
  await alternate((await e4()).game, [white, black], 'e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7');
  const { message, game: now } = await addTime('a');
  expect([message, now.seats[0].remainingMs]).toEqual(['first is given 10 seconds more', 100_000]);
});

test('a player gives the other time once a move, and never themselves', async () => {
  const [game, white, black] = await rig.pair('chess', { clock: { perMoveSeconds: 60 } });
  const give = (seat) => black.act(game, 'add-time', { seat, seconds: 120 });
  expect(await codeOf(give(1))).toBe('forbidden');
  const { message, game: given } = await give(0);
  expect([message, secondsLeft(given)]).toEqual(['second gives first 2 minutes more', 180]);
  expect(await codeOf(give(0))).toBe('action-not-allowed');
  await rig.pass(170 * SECOND);
  await white.move(game, 'e4');
  expect((await give(0)).game.seats[0].remainingMs).toBe(180_000);
});

test('no clock runs in a pause, though moves are made, and its end is announced', async () => {
  const [game, white, black] = await rig.pair('chess', { clock: { initialSeconds: 60, incrementSeconds: 2 } });
  await listen(rig, black);
  await rig.pass(ALLOWANCE + 10 * SECOND);
  const paused = (await rig.admin.act(game, 'pause', { seconds: 3600 })).game;
  expect([Date.parse(paused.pausedUntil) - rig.now, secondsLeft(paused)]).toEqual([3_600_000, 3650]);
  await rig.pass(600 * SECOND);
  const moved = (await white.move(game, 'e4')).game;
  expect([moved.seats[0].remainingMs, secondsLeft(moved)]).toEqual([52_000, 3060]);
  await rig.pass(3000 * SECOND);
  expect(rig.pushes.at(-1).data.message).toBe('The clocks are running again. second is to move');
  await rig.pass(ALLOWANCE + 20 * SECOND);
  expect((await black.move(game, 'e5')).game).toMatchObject({
    pausedUntil: null,
    seats: [{}, { remainingMs: 42_000 }],
  });
});

test('a pause can be lengthened, shortened and ended, and then the clock runs out unwatched', async () => {
  const [game, white, black] = await rig.pair('chess', { clock: MINUTE_EACH });
  await alternate(game, [white, black], 'e4 e5');
  await listen(rig, black);
  for (const seconds of [100, 30 * 86_400, 5000]) {
    await rig.pass(10 * SECOND);
    expect(secondsLeft((await rig.admin.act(game, 'pause', { seconds })).game)).toBe(seconds + 50);
  }
  await rig.pass(1000 * SECOND);
  expect(secondsLeft((await rig.admin.act(game, 'resume')).game)).toBe(50);
  await rig.settle();
  await rig.pass(51 * SECOND);
  expect(rig.pushes.at(-1).data.result).toEqual({ winners: [1], reason: 'timeout' });
});

test.each([
  ['', [1]],
  ['e4', [0]],
])('a game that cannot be aborted is forfeited after %j, with no rating changed', async (moves, winners) => {
  const [game, white, black] = await unabortable({ clock: MINUTE_EACH, rated: true });
  if (moves) await white.move(game, moves);
  expect(await codeOf(black.act(game, 'abort'))).toBe('action-not-allowed');
  await rig.pass(DAY);
  expect(await white.getGame(game)).toMatchObject({
    result: { winners, reason: 'forfeit' },
    seats: [{ ratingChange: 0 }, { ratingChange: 0 }],
  });
  expect(await white.rematch(game)).toMatchObject({ abortable: true, rated: true });
});

test('of three, one who never moves forfeits and the others play on', async () => {
  const [game] = await unabortable({ kind: 'crossword', clock: MINUTE_EACH }, 3);
  await rig.pass(61 * SECOND);
  expect(await rig.api.getGame(game)).toMatchObject({ status: 'active', turn: 1, seats: [{ dropped: true }, {}, {}] });
});

test('only the admin, as itself, makes a game that cannot be aborted', async () => {
  const me = await rig.signUp();
  for (const caller of [me, rig.admin.actAs(me.id)]) {
    expect(await codeOf(caller.createGame({ kind: 'chess', seats: [ME, ME], abortable: false }))).toBe('forbidden');
  }
});
