import { describe, expect, test } from 'vitest';
import { matchKey, readMatch, writeMatch } from '../../../../functions/features/matches/store/matches.ts';
import { queueEvent } from '../../../../infra/local/events.ts';
import { crash } from '../../../support/aws-faults.ts';
import { expectAllDone, faithfully, listen, overtake, startHastyRig } from '../../../support/interleaving.ts';
import { startReceiver } from '../../../support/listeners.ts';
import { alternate, ME, refusal, SECOND } from '../../../support/rig.ts';

const BLITZ = { initialSeconds: 300, incrementSeconds: 0 };

async function underWay(clock = BLITZ) {
  const rig = await startHastyRig();
  const [game, white, black] = await rig.pair('chess', { clock });
  await rig.settle();
  await listen(rig, black);
  rig.calls = [];
  return { rig, game, white, black, heard: () => rig.pushes.map(({ data }) => data.version) };
}

const isPush = ({ action }) => action.startsWith('execute-api');
const failing = (fits) => (call, next) => (fits(call) ? Promise.reject(crash()) : next(call));

describe('a live move', () => {
  test('is pushed before it is answered, in two round trips, and the stream is not called', async () => {
    const { rig, game, white, heard } = await underWay();
    await white.move(game, 'e4');
    expect([heard(), rig.records]).toEqual([[3], []]);
    expect(rig.calls).toEqual(['dynamodb:BatchGetItem', 'dynamodb:PutItem', 'execute-api:ManageConnections']);
  });

  test('is one under an hour', async () => {
    const { rig, game, white, heard } = await underWay({ perMoveSeconds: 3600 });
    await white.move(game, 'e4');
    expect(heard()).toEqual([]);
    await rig.settle();
    expect(heard()).toEqual([3]);
  });

  test('goes by the stream to a webhook that was added meanwhile, and is not pushed again', async () => {
    const { rig, game, white, heard } = await underWay();
    const receiver = await startReceiver();
    await rig.admin.createWebhook(receiver.addressOf('application'));
    await white.move(game, 'e4');
    await rig.settle().finally(receiver.close);
    expect([heard(), receiver.deliveries.map(({ data }) => data.version)]).toEqual([[3], [3]]);
  });

  test.each([
    ['move', (player, game) => player.move(game, 'e4')],
    ['offer', (player, game) => player.act(game, 'offer-draw')],
  ])('stands though the push of a %s fails, which the stream then makes', async (_, change) => {
    const { rig, game, white, heard } = await underWay();
    rig.intercept = failing(isPush);
    expect((await change(white, game)).game.version).toBe(3);
    rig.intercept = faithfully;
    await rig.settle();
    expect(heard()).toEqual([3]);
  });

  test('whose push fails is pushed by the stream, though that was settling the start just then', async () => {
    const rig = await startHastyRig();
    const [game, white, black] = await rig.pair('chess', { clock: BLITZ });
    await listen(rig, black);
    const sets = (name, { action, body }) => action === 'dynamodb:UpdateItem' && body.includes(`:new_${name}`);
    rig.intercept = async (call, next) => {
      if (!sets('pushed', call)) return failing(isPush)(call, next);
      const handedOver = [];
      overtake(
        rig,
        (later) => sets('settled', later),
        async () => handedOver.push(await next(call)),
      );
      await rig.handlers.stream({ Records: rig.records.splice(0) });
      return handedOver[0];
    };
    await white.move(game, 'e4');
    await rig.settle();
    expect(rig.pushes.map(({ data }) => data.version)).toEqual([3]);
  });

  test('that is refused leaves a change that fell due before it to be pushed', async () => {
    const { rig, game, black, heard } = await underWay();
    await rig.admin.act(game, 'pause', { seconds: 10 });
    rig.now += 10 * SECOND;
    expect((await refusal(black.move(game, 'e5'))).code).toBe('not-your-turn');
    await rig.settle();
    expect(heard()).toEqual([3, 4]);
  });

  test('is pushed by its repeat, if the function stopped after the write', async () => {
    const { rig, game, white, heard } = await underWay();
    rig.intercept = failing((call) => isPush(call) || call.action === 'dynamodb:UpdateItem');
    await white.move(game, 'e4', { idempotencyKey: 'e4' });
    rig.intercept = faithfully;
    await white.move(game, 'e4', { idempotencyKey: 'e4' });
    expect(heard()).toEqual([3]);
  });

  test('leaves no mark on the ending, which is announced once it is rated', async () => {
    const { rig, game, white, black, heard } = await underWay();
    await alternate(game, [white, black], 'f3 e5 g4 Qh4');
    expect(heard()).toEqual([3, 4, 5]);
    await rig.settle();
    await expectAllDone(rig, [black]);
  });

  test('that brings a deadline near has a timer set for it, with no sweep', async () => {
    const { rig, game, white, black } = await underWay({ perMoveSeconds: 10 });
    rig.now += 9 * SECOND;
    await alternate(game, [white, black], 'e4 e5');
    for (const seconds of [2, 10]) {
      rig.now += seconds * SECOND;
      await rig.settle();
    }
    expect(rig.pushes.at(-1).data.result).toEqual({ winners: [1], reason: 'timeout' });
  });
});

describe('a bot in a live game', () => {
  async function againstBot() {
    const rig = await startHastyRig();
    const me = await rig.signUp();
    await listen(rig, me);
    return { rig, me, game: await me.createGame({ kind: 'chess', seats: [ME, { bot: 1 }], clock: BLITZ }) };
  }

  test('answers and is heard with no stream, even before the start has been followed up', async () => {
    const { rig, me, game } = await againstBot();
    await me.move(game, 'e4');
    await rig.handlers.jobs(queueEvent(rig.messages.splice(0)));
    expect(rig.pushes.map(({ data }) => [data.version, data.turn])).toEqual([
      [2, 1],
      [3, 0],
    ]);
  });

  test('is woken by the stream if its job could not be queued', async () => {
    const { rig, me, game } = await againstBot();
    await rig.settle();
    rig.intercept = failing(({ action }) => action === 'sqs:SendMessage');
    await me.move(game, 'e4');
    rig.intercept = faithfully;
    await rig.settle();
    expect((await me.getGame(game)).moveCount).toBe(2);
  });

  test('is woken when a seat before it drops out by a move that came too late', async () => {
    const rig = await startHastyRig();
    const me = await rig.signUp();
    const seats = [ME, { bot: 1 }, ME];
    const game = await me.createGame({ kind: 'crossword', seats, clock: { perMoveSeconds: 600 } });
    for (const seat of [0, 2]) {
      await me.move(game, 'pass', { seat });
      await rig.settle();
    }
    rig.now += 601 * SECOND;
    expect((await refusal(me.move(game, 'pass'))).code).toBe('not-your-turn');
    await rig.settle();
    expect((await me.getGame(game)).turn).toBe(2);
  });

  test('is woken once, though the stream also runs', async () => {
    const { rig, me, game } = await againstBot();
    await rig.settle();
    await me.createWebhook('https://hooks.example/in');
    await me.move(game, 'e4');
    await rig.handlers.stream({ Records: rig.records.splice(0) });
    expect(rig.messages.filter(({ body }) => body.includes(matchKey(game.id).pk))).toHaveLength(1);
  });
});

describe('the allowance of half a second', () => {
  test('is in the deadline, is free in each turn, and is not saved up', async () => {
    const { rig, game, white, black } = await underWay();
    expect(Date.parse(game.deadline) - rig.now).toBe(300_500);
    const left = [];
    for (const [player, move, ms] of [
      [white, 'e4', 0],
      [black, 'e5', 500],
      [white, 'Nf3', 800],
      [black, 'Nc6', 300_499],
    ]) {
      rig.now += ms;
      left.push((await player.move(game, move)).game.seats[left.length % 2].remainingMs);
    }
    expect(left).toEqual([300_000, 300_000, 299_700, 1]);
  });

  test('is not given in a game that was stored without it', async () => {
    const { rig, game } = await underWay();
    const stored = await readMatch(rig.table, game.id);
    await writeMatch(rig.table, { ...stored, match: { ...stored.match, rulesVersion: 2 } });
    expect(Date.parse((await rig.api.getGame(game)).deadline) - rig.now).toBe(300_000);
  });
});
