import { describe, expect, test } from 'vitest';
import { queueEvent } from '../../../infra/local/events.ts';
import { isMatchWrite } from '../../support/aws-faults.ts';
import { loseReply, overtake, reconcileNow, startHastyRig } from '../../support/interleaving.ts';
import { readTable } from '../../support/invariants.ts';
import { DAY, ME } from '../../support/rig.ts';
import { SCENARIOS, startClub } from './scenarios.ts';

const MOST_ROUNDS = 20;

const inTurn = async (deliveries) => {
  for (const deliver of deliveries) await deliver();
};

const MANNERS = {
  'twice in a row': (deliveries) => inTurn(deliveries.flatMap((deliver) => [deliver, deliver])),
  'twice at once': (deliveries) => Promise.all([...deliveries, ...deliveries].map((deliver) => deliver())),
  'in reverse': (deliveries) => inTurn(deliveries.toReversed()),
};

/** Delivers in this manner until nothing is due. Gives every delivery, to be made again. */
async function deliverAll(rig, manner) {
  const made = [];
  const succeeding = (invoke) => async () => expect((await invoke()).batchItemFailures).toEqual([]);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const due = rig.messages.filter(({ dueAt }) => dueAt <= rig.now);
    rig.messages = rig.messages.filter((message) => !due.includes(message));
    const deliveries = [
      ...rig.records.splice(0).map((record) => succeeding(() => rig.handlers.stream({ Records: [record] }))),
      ...due.map((message) => succeeding(() => rig.handlers.jobs(queueEvent([message])))),
    ];
    if (deliveries.length === 0) return made;
    await manner(deliveries);
    made.push(...deliveries);
  }
  throw new Error('The deliveries keep causing more');
}

describe.each(Object.keys(MANNERS))('with every record and message delivered %s, and again a day late', (manner) => {
  test.each(SCENARIOS)('$name is rated once, listed and announced', async ({ arises, ends }) => {
    const club = await startClub();
    const { rig } = club;
    const made = [];
    rig.settle = async () => made.push(...(await deliverAll(rig, MANNERS[manner])));
    const game = await arises(club);
    await rig.settle();
    const { matches, rows, players } = await readTable(rig);
    expect(await rig.admin.getGame(game)).toMatchObject(ends);

    rig.now += DAY;
    await inTurn(made.toReversed());
    await rig.settle();
    expect(await readTable(rig)).toEqual({ items: expect.anything(), matches, rows, players });
    await club.expectAnnounced(game);
    await club.expectAllDone();
  });
});

describe('a bot moves exactly once', () => {
  async function botToMove() {
    const rig = await startHastyRig();
    const player = await rig.signUp();
    const game = await player.createGame({ kind: 'chess', seats: [ME, { bot: 1 }] });
    await rig.settle();
    await player.move(game, 'e4');
    const expectOneReply = async () => {
      await rig.settle();
      expect(rig.logs.filter(({ error }) => error)).toEqual([]);
      expect(await player.getGame(game)).toMatchObject({ moveCount: 2, turn: 0, version: 3 });
    };
    return { rig, player, game, expectOneReply };
  }

  test('when five workers think at once', async () => {
    const { rig, game, expectOneReply } = await botToMove();
    await Promise.all(Array.from({ length: 5 }, () => reconcileNow(rig, game)));
    await expectOneReply();
  });

  test('when the reply to its write is lost', async () => {
    const { rig, game, expectOneReply } = await botToMove();
    loseReply(rig, isMatchWrite);
    await reconcileNow(rig, game);
    await expectOneReply();
  });

  test('and a slow worker does not play its old thought on the next turn', async () => {
    const { rig, player, game } = await botToMove();
    overtake(rig, isMatchWrite, () => reconcileNow(rig, game).then(() => player.move(game, 'a3')));
    await reconcileNow(rig, game);
    expect(rig.logs.filter(({ error }) => error)).toEqual([]);
    expect(await player.getGame(game)).toMatchObject({ moveCount: 3, turn: 1 });
    await rig.settle();
    expect(await player.getGame(game)).toMatchObject({ moveCount: 4, turn: 0 });
  });
});
