import { expect, onTestFinished, test } from 'vitest';
import fourInARow from '../../../../examples/four-in-a-row.ts';
import { queueEvent } from '../../../../infra/local/events.ts';
import { summariseReview } from '../../../../shared/index.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { crash, hastyAws, isWrite, timeout } from '../../../support/aws-faults.ts';
import { faithfully } from '../../../support/interleaving.ts';
import { ofNewerFormat, overwrite, storedItem } from '../../../support/items.ts';
import { alternate, ME, MINUTE, refusal, startRig } from '../../../support/rig.ts';

/** A rig with a game whose reviewer the test can count, hold up and break. */
async function startReviewing(options = {}) {
  const reviewer = { runs: 0, isBroken: false, gate: undefined };
  function* review({ steps }) {
    reviewer.runs++;
    yield 0;
    if (reviewer.isBroken) throw new Error('The reviewer is broken');
    const moves = steps.map(({ seat }) => ({ seat, move: '1', best: '1', evaluation: 0, loss: 0, verdict: null }));
    return summariseReview(moves, { seats: 2, winPercents: [50, 50], percentLost: () => 0 });
  }
  const game = {
    ...fourInARow,
    kind: 'reviewed',
    review: () => Promise.resolve(reviewer.gate?.()).then(() => ({ review })),
  };
  const rig = await startRig({ games: [game], ...options });
  onTestFinished(rig.close);
  const me = await rig.signUp();

  async function finished(player = me) {
    const created = await player.createGame({ kind: 'reviewed', seats: [ME, ME] });
    await player.move(created, '1');
    await player.act(created, 'resign');
    await rig.settle();
    rig.now++;
    return created;
  }
  const statusOf = async (asked) => (await rig.api.getReview(asked)).status;
  return { rig, me, reviewer, finished, statusOf };
}

/** Lets the stream queue what was asked for, and takes those messages out of the queue. */
async function takeJobs(rig) {
  await rig.handlers.stream({ Records: rig.records.splice(0) });
  return rig.messages.splice(0);
}

test("a chess game's review has the game's moves, and is the review of its record", async () => {
  const { rig } = await startReviewing();
  const [game, white, black] = await rig.pair('chess');
  expect(await refusal(white.requestReview(game))).toMatchObject({ status: 409, code: 'action-not-allowed' });
  await alternate(game, [white, black], 'f3 e5 g4 Qh4#');
  expect(await refusal((await rig.signUp()).requestReview(game))).toMatchObject({ status: 403 });
  expect(await refusal(white.getReview(game))).toMatchObject({ status: 404 });

  expect((await rig.request('POST', `/v1/games/${game.id}/review`, black)).status).toBe(202);
  expect(await rig.api.getReview(game)).toEqual({ status: 'pending' });
  await rig.settle();
  const { status, ...review } = await rig.api.getReview(game);
  expect([status, review.moves[2].verdict]).toEqual(['done', 'blunder']);
  expect(review.moves.map(({ move }) => move)).toEqual((await white.moves(game).all()).map(({ move }) => move));
  expect(await rig.api.reviewChess(await white.record(game))).toEqual(review);
});

test('a drop-out is no move of a review', async () => {
  const { rig, me } = await startReviewing();
  const game = await me.createGame({ kind: 'crossword', seats: [ME, ME, ME] });
  await me.move(game, 'pass');
  await me.act(game, 'resign', { seat: 1 });
  await me.move(game, 'pass');
  await me.act(game, 'resign', { seat: 2 });
  await me.requestReview(game);
  await rig.settle();
  const { seats, moves } = await me.getReview(game);
  expect([moves.map(({ seat }) => seat), seats[1].accuracy]).toEqual([[0, 2], null]);
});

test('a private game keeps its review private, and a kind may have none', async () => {
  const { rig, me } = await startReviewing();
  const game = await me.createGame({ kind: 'reviewed', seats: [ME, ME], visibility: 'private' });
  await me.act(game, 'abort');
  await rig.admin.requestReview(game);
  await rig.settle();
  expect(await me.getReview(game)).toMatchObject({ status: 'done', moves: [] });
  expect(await refusal(rig.api.getReview(game))).toMatchObject({ status: 404 });
  const { game: strip } = await me.move(await me.createGame({ kind: 'shortcut', seats: [ME] }), 'quit');
  expect(await refusal(me.requestReview(strip))).toMatchObject({
    status: 404,
    message: expect.stringContaining('has no review'),
  });
});

test('it is worked out once, however often it is asked for or its job comes', async () => {
  const { rig, me, reviewer, finished } = await startReviewing();
  const game = await finished();
  await Promise.all([me.requestReview(game), rig.admin.requestReview(game)]);
  const [job, ...others] = await takeJobs(rig);
  expect(others).toEqual([]);
  await Promise.all([job, job, job].map((message) => rig.handlers.jobs(queueEvent([message]))));
  expect(await me.requestReview(game)).toEqual({ status: 'done' });
  await rig.handlers.jobs(queueEvent([job]));
  await rig.pass(10 * MINUTE);
  expect(reviewer.runs).toBe(1);
  expect(Object.keys(await storedItem(rig, `V#${game.id}`)).sort()).toEqual(['data', 'format', 'pk', 'sk', 'status']);
});

test('reviews hold one worker: the others leave theirs at once, and follow with no sweep', async () => {
  const { rig, me, reviewer, finished, statusOf } = await startReviewing();
  const games = [await finished(), await finished(), await finished()];
  for (const game of games) await me.requestReview(game);
  const [first, ...others] = await takeJobs(rig);
  let working = Promise.resolve();
  const open = await new Promise((reached) => {
    reviewer.gate = () => new Promise((resolve) => reached(resolve));
    working = rig.handlers.jobs(queueEvent([first]));
  });
  reviewer.gate = undefined;
  await rig.handlers.jobs(queueEvent(others));
  expect([reviewer.runs, rig.messages]).toEqual([0, []]);
  open();
  await working;
  await rig.settle();
  expect(await Promise.all(games.map(statusOf))).toEqual(['done', 'done', 'done']);
});

test('a job that is stopped at any write is finished by the sweep alone', async () => {
  const { rig, me, finished, statusOf } = await startReviewing();
  let allowed = 0;
  for (let writes = Infinity; writes >= allowed; allowed++) {
    const game = await finished();
    await me.requestReview(game);
    const jobs = await takeJobs(rig);
    writes = 0;
    rig.intercept = (call, next) => {
      if (isWrite(call)) writes++;
      return writes > allowed ? Promise.reject(crash()) : next(call);
    };
    await rig.handlers.jobs(queueEvent(jobs));
    rig.intercept = faithfully;
    rig.records = [];
    await rig.pass(2 * MINUTE);
    expect(await statusOf(game)).toBe('done');
  }
  expect(allowed).toBeGreaterThan(4);
});

test('a write whose reply is lost costs no second run', async () => {
  const { rig, me, reviewer, finished, statusOf } = await startReviewing({ aws: hastyAws() });
  const game = await finished();
  const seen = new Set();
  rig.intercept = async (call, next) => {
    const reply = await next(call);
    if (!isWrite(call) || seen.has(call.body)) return reply;
    seen.add(call.body);
    throw timeout();
  };
  await me.requestReview(game);
  await rig.settle();
  expect([await statusOf(game), reviewer.runs]).toEqual(['done', 1]);
});

test('one that keeps failing is given up, holds up no other, and may be asked for again', async () => {
  const { rig, me, reviewer, finished, statusOf } = await startReviewing();
  const game = await finished();
  rig.tolerated = ['UnreadableItems'];
  reviewer.isBroken = true;
  await me.requestReview(game);
  await rig.settle();
  await rig.pass(10 * MINUTE);
  expect([await statusOf(game), reviewer.runs]).toEqual(['failed', 3]);
  reviewer.isBroken = false;
  expect(await me.requestReview(game)).toEqual({ status: 'pending' });
  await rig.settle();
  expect(await statusOf(game)).toBe('done');
});

test('one that kills its worker each time is given up too', async () => {
  const { rig, me, reviewer, finished, statusOf } = await startReviewing();
  const game = await finished();
  await me.requestReview(game);
  for (let attempt = 0; attempt < 3; attempt++) {
    await rig.sweep();
    await new Promise((reached) => {
      reviewer.gate = () => new Promise(reached);
      rig.handlers.jobs(queueEvent(rig.messages.splice(0)));
    });
    rig.now += 2 * MINUTE;
  }
  await rig.pass(0);
  expect([await statusOf(game), reviewer.runs]).toEqual(['failed', 0]);
});

test('one of a newer format is left alone, and the others go on', async () => {
  const { rig, me, finished, statusOf } = await startReviewing();
  const games = [await finished(), await finished(), await finished()];
  for (const game of games) await me.requestReview(game).then(() => rig.now++);
  await overwrite(rig, `V#${games[0].id}`, ofNewerFormat);
  rig.tolerated = ['UnreadableItems'];
  await rig.settle();
  expect([await statusOf(games[1]), await statusOf(games[2])]).toEqual(['done', 'done']);
  expect(await refusal(me.requestReview(games[0]))).toMatchObject({ status: 503 });
});

test('a player may have only so many waiting, and a deleted one is named in none', async () => {
  const { rig, me, finished, statusOf } = await startReviewing();
  const games = [];
  while (games.length <= LIMITS.reviewsPerPlayer) games.push(await finished());
  const [extra, ...allowed] = games;
  for (const game of allowed) await me.requestReview(game);
  expect(await refusal(me.requestReview(extra))).toMatchObject({ status: 409, code: 'limit-reached' });
  expect(await me.requestReview(allowed[0])).toEqual({ status: 'pending' });
  await rig.settle();
  await me.requestReview(extra);

  const stored = async () => JSON.stringify(await storedItem(rig, `V#${extra.id}`));
  expect(await stored()).toContain(me.id);
  await me.deletePlayer();
  expect(await stored()).not.toContain(me.id);
  await rig.settle();
  expect(await statusOf(extra)).toBe('done');
});
