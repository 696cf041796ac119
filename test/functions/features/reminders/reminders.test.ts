import { expect, test } from 'vitest';
import sealedBids from '../../../../examples/sealed-bids.ts';
import { expectAllDone, listen, wakeUp } from '../../../support/interleaving.ts';
import { ME, MINUTE, refusal, SECOND } from '../../../support/rig.ts';
import { useRig } from '../../../support/use-rig.ts';

const rig = useRig({ games: [sealedBids] });
const TERMS = { clock: { perMoveSeconds: 600 }, remindBeforeSeconds: 120 };

async function start(kind = 'chess', terms = TERMS) {
  const [game, ...players] = await rig.pair(kind, terms);
  for (const player of players) await listen(rig, player);
  await rig.settle();
  const reminders = ({ id }) =>
    rig.pushes.filter(({ type, connection }) => type === 'game.reminder' && connection === id);
  return { game, players, reminders, counts: () => players.map((player) => reminders(player).length) };
}

test('the seat to move is reminded on time and once a turn, and still runs out of time', async () => {
  const { game, players, reminders, counts } = await start();
  await rig.pass(479 * SECOND);
  expect(counts()).toEqual([0, 0]);
  rig.now += 2 * SECOND;
  await Promise.all([wakeUp(rig, game), wakeUp(rig, game), rig.settle()]);
  expect(reminders(players[0])).toMatchObject([{ data: { gameId: game.id, version: game.version, turn: 0 } }]);

  await rig.admin.act(game, 'add-time', { seat: 0, seconds: 300 });
  await rig.pass(400 * SECOND);
  await players[0].move(game, 'e4');
  await rig.pass(MINUTE);
  await players[1].move(game, 'e5');
  await rig.pass(479 * SECOND);
  expect(counts()).toEqual([1, 0]);
  await rig.pass(2 * SECOND);
  expect(counts()).toEqual([2, 0]);
  await rig.pass(120 * SECOND);
  expect(rig.pushes.at(-1).data.result.reason).toBe('timeout');
  await expectAllDone(rig);
});

test('a turn that begins with less time than that is reminded at once', async () => {
  const { counts } = await start('chess', { ...TERMS, clock: { initialSeconds: 60, incrementSeconds: 0 } });
  expect(counts()).toEqual([1, 0]);
});

test('of several seats to move, those that have yet to are reminded', async () => {
  const { game, players, counts } = await start('sealed-bids');
  await players[0].move(game, (await players[0].legalMoves(game).page()).items[0].move);
  await rig.pass(481 * SECOND);
  expect(counts()).toEqual([0, 1]);
});

test('a reminder needs a clock', async () => {
  const me = await rig.signUp();
  const { message } = await refusal(me.createGame({ kind: 'chess', seats: [ME, ME], remindBeforeSeconds: 5 }));
  expect(message).toMatch(/^remindBeforeSeconds: a game with no clock/);
});
