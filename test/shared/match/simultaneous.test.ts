import { describe, expect, test } from 'vitest';
import { listen } from '../../support/interleaving.ts';
import { ME, refusal, SECOND } from '../../support/rig.ts';
import { useRig } from '../../support/use-rig.ts';
import { bySeat, playOut, rounds, seatPlayers } from './small-games.ts';

/** The same game, which goes wrong once seat 1 has scored. */
const faulty = (kind, part, wrong) => ({
  ...rounds,
  kind,
  [part]: (state) => (state.scores[1] > 0 ? wrong(state) : rounds[part](state)),
});
const FAULTS = [
  [faulty('none', 'toMove', () => []), /toMove must list/],
  [faulty('twice', 'toMove', () => [0, 0]), /toMove must list/],
  [faulty('stranger', 'toMove', () => [0, 7]), /toMove must list/],
  [faulty('number', 'toMove', () => 1), /failed in toMove/],
  [faulty('second', 'turn', () => 2), /turn must give the first/],
  [faulty('few', 'scores', () => [1]), /scores must give/],
  [faulty('endless', 'scores', () => [0, Number.NaN, 0]), /scores must give/],
  [faulty('throws', 'scores', ({ missing }) => missing.scores), /failed in scores/],
];

const rig = useRig({
  games: [
    rounds,
    { ...rounds, kind: 'lenient', moveOnTimeout: (_, seat) => (seat === 2 ? null : '0') },
    { ...rounds, kind: 'claims', claimableDraw: ({ round }) => (round > 0 ? 'enough' : null) },
    { ...rounds, kind: 'sealed', claimableDraw: () => null, redeal: (state) => state },
    { ...rounds, kind: 'unaided', allowsHints: () => false },
    ...FAULTS.map(([game]) => game),
  ],
});
const codeOf = async (request) => (await refusal(request)).code;

test('the listed seats move in any order, and it is the turn of each', async () => {
  const [game, a, b, c] = await seatPlayers(rig, 'rounds', 3);
  await listen(rig, a);
  await rig.settle();
  expect(rig.pushes.at(-1).data.message).toBe('The game has started. A and B and C are to move');
  expect((await a.move(game, '4')).game).toMatchObject({ turn: 1, toMove: [1, 2] });
  expect(await refusal(a.move(game, '4'))).toMatchObject({
    code: 'not-your-turn',
    message: expect.stringContaining('B (seat 1) and C (seat 2)'),
  });
  await rig.settle();
  expect(rig.pushes.at(-1).data).toMatchObject({ turn: 1, toMove: [1, 2] });
  const turns = await Promise.all([a, b, c].map((player) => player.myGames({ turn: 'mine' }).all()));
  expect(turns.map(({ length }) => length)).toEqual([0, 1, 1]);
});

test('someone with several seats moves the first that is listed, or names one', async () => {
  const [me, other] = [await rig.signUp(), await rig.signUp()];
  const game = await me.createGame({ kind: 'rounds', seats: [ME, { player: other.id }, ME] });
  expect(game.toMove).toEqual([]);
  await other.join(game);
  expect(await codeOf(me.move(game, '1', { seat: 1 }))).toBe('forbidden');
  await me.move(game, '5', { seat: 2 });
  expect(await codeOf(me.move(game, '5', { seat: 2 }))).toBe('not-your-turn');
  expect(bySeat((await me.move(game, '3')).game, 'score')).toEqual([3, 0, 5]);
});

describe('a version', () => {
  test("lasts for its seat's turn, whatever the others do", async () => {
    const [game, ...players] = await seatPlayers(rig, 'rounds', 4);
    const [a, b] = players;
    const { version } = game;
    await playOut(game, players, 'C:1 C:offer-draw D:resign');
    await a.move(game, '1', { version });
    const next = (await b.move(game, '1', { version })).game;
    for (const player of [a, b]) {
      expect(await codeOf(player.move(game, '1', { version: next.version - 1 }))).toBe('stale-version');
    }
    for (const player of [a, b]) await player.move(game, '1', { version: next.version });
    expect(await codeOf(players[2].move(game, '1', { version: 99 }))).toBe('stale-version');
  });

  test('is stale once its seat has made a step, or a move is taken back', async () => {
    const [game, a, b] = await seatPlayers(rig, 'rounds', 2);
    const { version } = (await a.move(game, 'more')).game;
    expect(await codeOf(a.move(game, '1', { version: game.version }))).toBe('stale-version');
    expect((await playOut(game, [a, b], 'A:offer-takeback B:accept-takeback')).game.moveCount).toBe(0);
    expect(await codeOf(b.move(game, '1', { version }))).toBe('stale-version');
  });

  test('outlasts the removal of a name', async () => {
    const [game, ...players] = await seatPlayers(rig, 'rounds', 3);
    const next = (await playOut(game, players, 'C:resign A:1 B:1')).game;
    await rig.settle();
    await players[2].deletePlayer();
    expect((await players[0].move(game, '1', { version: next.version })).game.version).toBe(next.version + 2);
  });
});

describe('clocks', () => {
  const bank = { clock: { initialSeconds: 3660, incrementSeconds: 5 } };
  /** Over the hour, at which a game is not live and has no allowance. */
  const seconds = (game) => bySeat(game, 'remainingMs').map((ms) => ms / SECOND - 3600);
  async function after(wait, game, players, steps) {
    rig.now += wait * SECOND;
    return (await playOut(game, players, steps)).game;
  }

  test('each runs until its seat has moved, and each turn earns one increment', async () => {
    const [game, ...players] = await seatPlayers(rig, 'rounds', 3, bank);
    const start = rig.now;
    await after(1, game, players, 'C:more');
    const early = await after(1, game, players, 'C:1');
    expect(seconds(early)).toEqual([60, 60, 63]);
    expect(bySeat(early, 'deadline').map((time) => time && Date.parse(time) - start)).toEqual([
      3_660_000,
      3_660_000,
      null,
    ]);
    await after(8, game, players, 'A:1');
    await after(5, game, players, 'B:more');
    const next = await after(5, game, players, 'B:1');
    expect([seconds(next), Date.parse(next.deadline) - rig.now]).toEqual([[55, 45, 63], 3645 * SECOND]);
  });

  test('a drop-out and an ending stop only what they should', async () => {
    const [game, ...players] = await seatPlayers(rig, 'rounds', 3, bank);
    expect((await after(10, game, players, 'A:resign')).deadline).toBe(game.deadline);
    expect(seconds(await after(10, game, players, 'B:resign'))).toEqual([50, 40, 40]);
  });

  test("a seat whose turn another's move ends is charged for it", async () => {
    const [game, ...players] = await seatPlayers(rig, 'rounds', 2, bank);
    await after(0, game, players, 'A:close A:close');
    expect(seconds(await after(10, game, players, 'A:close'))).toEqual([50, 50]);
  });

  test('the seat with least time runs out first, with nobody looking', async () => {
    const [game, ...players] = await seatPlayers(rig, 'rounds', 2, bank);
    await after(0, game, players, 'A:1');
    await after(50, game, players, 'B:1');
    await rig.settle();
    await rig.pass(3615 * SECOND);
    expect(await players[0].myGames({ status: 'finished' }).all()).toMatchObject([
      { result: { winners: [0], reason: 'timeout' }, seats: [{ remainingMs: 50_000 }, { remainingMs: 0 }] },
    ]);
  });

  async function runOut(kind, seats, steps) {
    const [game, ...players] = await seatPlayers(rig, kind, seats, { clock: { perMoveSeconds: 10 } });
    await listen(rig, players[0]);
    if (steps) await playOut(game, players, steps);
    await rig.settle();
    await rig.pass(11 * SECOND);
    const { message } = rig.pushes.findLast(({ data }) => data.gameId === game.id).data;
    return { ...(await players[0].getGame(game)), message, players };
  }

  test.each([
    [2, 'A:1 B:2', [], [1, 1], 'A and B have run out of time. The game is drawn'],
    [3, 'A:1 B:2 C:3 A:1', [0], [1, 2, 2], 'B and C have run out of time. A wins'],
    [3, 'A:1 B:2 C:3 C:resign', [], [1, 1, 3], 'A and B have run out of time. The game is drawn'],
  ])('seats that run out together leave together: %i seats, %s', async (seats, steps, winners, places, message) => {
    const end = await runOut('rounds', seats, steps);
    expect([end.result, bySeat(end, 'place'), end.message]).toEqual([{ winners, reason: 'timeout' }, places, message]);
  });

  test('they drop out together if two others remain, and share a place', async () => {
    const game = await runOut('rounds', 4, 'A:1 B:2 C:3 D:4 A:1 B:1');
    expect([game.toMove, game.message]).toEqual([
      [0, 1],
      'C and D have run out of time and drop out. A and B are to move',
    ]);
    expect(bySeat((await playOut(game, game.players, 'A:1 B:1')).game, 'place')).toEqual([2, 1, 3, 3]);
  });

  test('running out before every seat has moved aborts the game', async () => {
    expect(await runOut('rounds', 3, 'A:1 C:1')).toMatchObject({ status: 'aborted', abortReason: 'timeout' });
  });

  test('each seat that runs out is asked for its move on timeout', async () => {
    const game = await runOut('lenient', 3, 'A:1 B:1 C:1');
    expect([game.moveCount, bySeat(game, 'dropped'), game.toMove]).toEqual([5, [false, false, true], [0, 1]]);
  });
});

test('every bot that is listed moves, as its own seat', async () => {
  const me = await rig.signUp();
  const game = await me.createGame({ kind: 'rounds', seats: [ME, { bot: 1 }, { bot: 1 }] });
  await rig.settle();
  expect((await me.getGame(game)).toMove).toEqual([0]);
  for (const { seat, move } of await me.moves(game).all()) expect([`${seat}`, '9']).toContain(move);
});

test('legal moves are those of your listed seat, or of the one named', async () => {
  const firstMove = async (client, game, query?) => (await client.legalMoves(game, query).all())[0]?.move;
  const [open, a, , c] = await seatPlayers(rig, 'rounds', 3);
  await a.move(open, '1');
  const asked = [[c], [rig.api], [c, { seat: 1 }], [c, { seat: 0 }]];
  expect(await Promise.all(asked.map(([client, query]) => firstMove(client, open, query)))).toEqual([
    '2',
    '1',
    '1',
    undefined,
  ]);

  const [sealed, one, two, three] = await seatPlayers(rig, 'sealed', 3);
  await one.move(sealed, '1');
  expect(await firstMove(three, sealed)).toBe('2');
  for (const [client, query] of [[one], [rig.api], [two, { seat: 2 }]]) {
    expect(await codeOf(firstMove(client, sealed, query))).toBe('forbidden');
  }
});

test('a game without hints refuses them, and its bot still moves', async () => {
  const me = await rig.signUp();
  const game = await me.createGame({ kind: 'unaided', seats: [ME, { bot: 1 }] });
  expect(await codeOf(me.legalMoves(game).all())).toBe('forbidden');
  await rig.settle();
  expect((await me.getGame(game)).toMove).toEqual([0]);
});

test('a move can be tried without playing it, unless moves are sealed', async () => {
  const [open, , b] = await seatPlayers(rig, 'rounds', 2);
  expect((await b.move(open, '1', { dryRun: true })).game.toMove).toEqual([0]);
  const [sealed, one] = await seatPlayers(rig, 'sealed', 2);
  expect(await codeOf(one.move(sealed, '1', { dryRun: true }))).toBe('action-not-allowed');
  expect((await refusal(one.act(sealed, 'claim-draw', { move: '1' }))).message).toMatch(/takes no move/);
});

test('any listed seat may claim a draw, and no other', async () => {
  const [game, a, b, c] = await seatPlayers(rig, 'claims', 3);
  await playOut(game, [a, b, c], 'A:1 B:1 C:1 B:1');
  const mayClaim = async (player) => (await player.getGame(game)).allowedActions.includes('claim-draw');
  expect(await Promise.all([a, b, c].map(mayClaim))).toEqual([true, false, true]);
  expect(await codeOf(b.act(game, 'claim-draw'))).toBe('action-not-allowed');
  expect((await c.act(game, 'claim-draw')).game).toMatchObject({ toMove: [], result: { reason: 'enough' } });
});

test.each(FAULTS)('faulty game %# is refused before it is stored', async ({ kind }, cause) => {
  for (const clock of [null, { initialSeconds: 60, incrementSeconds: 1 }]) {
    const [game, , b] = await seatPlayers(rig, kind, 3, { clock });
    expect(await refusal(b.move(game, '1'))).toMatchObject({ status: 500, message: expect.stringMatching(cause) });
    expect((await b.getGame(game)).version).toBe(game.version);
  }
});
