import { expect, test } from 'vitest';
import * as z from 'zod';
import fourInARow from '../../../../examples/four-in-a-row.ts';
import { accept } from '../../../../shared/index.ts';
import { ME, refusal } from '../../../support/rig.ts';
import { useRig } from '../../../support/use-rig.ts';

const withSet = {
  ...fourInARow,
  schemas: { options: z.object({ banned: z.array(z.int()).transform((columns) => new Set(columns)) }) },
  setUp: ({ banned }) => accept({ bans: banned.size }),
};
const rig = useRig({ games: [withSet] });

async function finished(kind, terms?) {
  const [game, first, second] = await rig.pair(kind, terms);
  await first.act(game, 'resign');
  return [game, first, second];
}

test('a rematch keeps the terms, swaps the seats, and starts when the other asks too', async () => {
  const terms = { clock: { perMoveSeconds: 60 }, rated: true, visibility: 'private', metadata: { room: '7' } };
  const [game, first, second] = await finished('crossword', { ...terms, options: { challenge: 'double' } });
  const offered = await first.rematch(game);
  expect(offered).toMatchObject({ ...terms, options: game.options, rematchOf: game.id, status: 'waiting' });
  expect(offered.seats).toMatchObject([
    { player: second.id, joined: false },
    { player: first.id, joined: true },
  ]);
  expect(await first.rematch(game)).toEqual(offered);
  expect(await second.rematch(game)).toMatchObject({ id: offered.id, status: 'active', version: 2 });
  expect(game.rematchOf).toBeNull();
});

test('two who ask at once come to one running game', async () => {
  const [game, first, second] = await finished('chess');
  const [one, other] = await Promise.all([first.rematch(game), second.rematch(game)]);
  expect(await first.getGame(one)).toMatchObject({ id: other.id, status: 'active' });
});

test('what chance dealt is dealt anew, and what was set is set again', async () => {
  const me = await rig.signUp();
  async function twice(options) {
    const game = await me.createGame({ kind: 'chess', seats: [ME, { bot: 1 }], options });
    await me.act(game, 'abort');
    return [game, await me.rematch(game)].map((each) => each.options.chess960);
  }
  expect(new Set(await twice({ chess960: true })).size).toBe(2);
  expect(await twice({ chess960: 7 })).toEqual([7, 7]);
});

test('a fixed bag is not dealt again, since the first game has shown it', async () => {
  const [game, first, second] = await finished('crossword', {
    options: { bag: 'ZZZZZZZQQQQQQQ', distribution: { Z: { count: 7, points: 1 }, Q: { count: 7, points: 1 } } },
  });
  await first.rematch(game);
  const { options, state } = await second.rematch(game);
  expect([game.options.fixedBag, options.fixedBag ?? false]).toEqual([true, false]);
  expect(new Set(state.racks[0]).size).toBe(2);
});

test("options are kept as they were sent, whatever the game's schema makes of them", async () => {
  const [game, first] = await finished('four-in-a-row', { options: { banned: [1, 1, 2] } });
  expect((await first.rematch(game)).options).toEqual({ bans: 2 });
});

test('there is none of a running game, or with a deleted player', async () => {
  const [game, first, second] = await rig.pair('chess');
  expect(await refusal(first.rematch(game))).toMatchObject({ code: 'action-not-allowed' });
  await second.deletePlayer();
  await rig.settle();
  expect((await refusal(first.rematch(game))).message).toMatch(/deleted/);
});

test.each([
  ['shortcut', [ME], { lexicon: 'en' }],
  ['chess', [ME, ME], { chess960: true }],
  ['crossword', [ME, ME], { tiles: 'nl', challenge: 'single' }],
])("a game of %s's options can be sent back to create another", async (kind, seats, given) => {
  const me = await rig.signUp();
  const { options } = await me.createGame({ kind, seats, options: given });
  expect((await me.createGame({ kind, seats, options })).options).toEqual(options);
});
