import { expect, onTestFinished, test } from 'vitest';
import fourInARow from '../../../examples/four-in-a-row.ts';
import { ME, MINUTE, startRig } from '../../support/rig.ts';

async function deploy(game) {
  const rig = await startRig({ games: [game] });
  onTestFinished(rig.close);
  await rig.pass(0);
  return { rig, me: await rig.signUp() };
}

async function jobsAfter(rig, minutes) {
  rig.now += minutes * MINUTE;
  rig.messages = [];
  await rig.sweep();
  return rig.messages.length;
}

test.each([
  ['throws', () => JSON.parse('')],
  ['is refused', () => 'nine'],
])('a bot that %s is tried again each hour, and plays on once it is mended', async (_, move) => {
  const bot = { move, isAhead: () => false };
  const { rig, me } = await deploy({ ...fourInARow, bot: async () => bot });
  const game = await me.createGame({ kind: fourInARow.kind, seats: [{ bot: 1 }, ME] });
  await expect(rig.settle()).rejects.toThrow(/JSON|bot was refused/);
  expect([await jobsAfter(rig, 1), await jobsAfter(rig, 60)]).toEqual([0, 1]);
  bot.move = () => '4';
  await rig.settle();
  expect(await me.getGame(game)).toMatchObject({ moveCount: 1 });
});

test('an overdue game of a kind that is not deployed is tried again each hour, and ends once the kind is back', async () => {
  const { rig, me } = await deploy(fourInARow);
  const game = await me.createGame({ kind: fourInARow.kind, seats: [ME, ME], clock: { perMoveSeconds: 60 } });
  await rig.settle();
  const loader = rig.games.get(fourInARow.kind);
  rig.games.delete(fourInARow.kind);
  await rig.pass(2 * MINUTE);
  expect([await jobsAfter(rig, 1), await jobsAfter(rig, 60)]).toEqual([0, 1]);
  rig.games.set(fourInARow.kind, loader);
  await rig.settle();
  expect(await me.myGames({ status: 'aborted' }).all()).toMatchObject([{ id: game.id }]);
});
