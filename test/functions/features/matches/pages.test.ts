import { expect, test } from 'vitest';
import { readMatch, writeMatch } from '../../../../functions/features/matches/store/matches.ts';
import { accept } from '../../../../shared/index.ts';
import { ME } from '../../../support/rig.ts';
import { useRig } from '../../../support/use-rig.ts';

let applied = 0;

/** It never ends, and shows as many characters as its last move says. */
const counting = {
  kind: 'counting',
  seats: { min: 1, max: 1 },
  start: () => 0,
  judge: (_, text) => accept(Number(text)),
  apply(_, move) {
    applied++;
    return move;
  },
  turn: () => 0,
  result: () => null,
  view: (length) => ({ text: 'x'.repeat(length) }),
  describe: () => ({ move: '0', message: 'Counted' }),
  board: () => '',
};
const rig = useRig({ games: [counting] });

async function playerWith(games, play) {
  const me = await rig.signUp();
  for (let count = 0; count < games; count++, rig.now++)
    await play(me, await me.createGame({ kind: 'counting', seats: [ME] }));
  await rig.settle();
  return me;
}

test('a page of long games ends early, having replayed few of them, and the pages together have them all', async () => {
  const me = await playerWith(40, async (_, { id }) => {
    const stored = await readMatch(rig.table, id);
    const moves = Array.from({ length: 12_000 }, (_, ply) => ({
      type: 'move',
      seat: 0,
      at: rig.now + ply * 1e6,
      detail: 0,
    }));
    await writeMatch(rig.table, { ...stored, match: { ...stored.match, log: [...stored.match.log, ...moves] } });
  });
  for (const [list, mostGames] of [
    [me.myGames(), 13],
    [rig.admin.exportGames(), 2],
  ]) {
    applied = 0;
    const { items, next } = await list.page();
    expect([items.length > 0, next === null]).toEqual([true, false]);
    expect(applied).toBeLessThanOrEqual(mostGames * 12_000);
  }
  expect(new Set((await me.myGames().all()).map(({ id }) => id)).size).toBe(40);
});

test('so does a page of games that show much', async () => {
  const me = await playerWith(10, (player, game) => player.move(game, '900000'));
  expect((await me.myGames().page()).items).toHaveLength(2);
  expect(await me.myGames().all()).toHaveLength(10);
});
