import { expect, test } from 'vitest';
import { readMatch } from '../../../../functions/features/matches/store/matches.ts';
import { ME } from '../../../support/rig.ts';
import { useRig } from '../../../support/use-rig.ts';

const rig = useRig();

test('a tile set is read, changed and sent back as a distribution', async () => {
  const { name, distribution } = await rig.api.getTileSet('es');
  expect([name, distribution.CH, distribution['?']]).toEqual(['es', { count: 1, points: 5 }, { count: 2, points: 0 }]);
  const options = { tiles: 'es', distribution: { ...distribution, CH: { count: 3, points: 7 } } };
  const [game] = await rig.pair('crossword', { options });
  expect(game).toMatchObject({ options, state: { bagCount: 88, values: { CH: 7 } } });
  await expect(rig.api.getTileSet('klingon')).rejects.toMatchObject({ status: 404, code: 'not-found' });
});

test.each([
  [{ layout: 'huge' }, /layout.*large/],
  [{ layout: ['.....', 7] }, /layout\[1\]/],
  [{ distribution: 'huge' }, /distribution.*large/],
  [{ distribution: { E: { count: 1.5, points: 1 } } }, /distribution\.E\.count/],
  [{ distribution: { E: { count: 20, points: 100 } } }, /distribution\.E\.points.*99/],
  [{ distribution: { E: 20 } }, /distribution\.E/],
  [{ distribution: { Ñ: { count: 20, points: 1 } } }, /Ñ/],
  [{ rackSize: 4 }, /rackSize.*5/],
])('a game and an analysis both name what is wrong with %j', async (options, detail) => {
  const player = await rig.signUp();
  const refused = { status: 400, message: expect.stringMatching(detail) };
  await expect(player.createGame({ kind: 'crossword', seats: [ME, ME], options })).rejects.toMatchObject(refused);
  await expect(rig.api.analyseCrossword({ board: [], rack: 'E', ...options })).rejects.toMatchObject(refused);
});

test('an analysis takes the four rules, and a replay the named ones', async () => {
  const distribution = { A: { count: 9, points: 2 }, X: { count: 9, points: 20 } };
  const rules = { layout: ['.....', '.....', '..Dq.', '.....', '.....'], distribution, rackSize: 5, bingoBonus: 0 };
  const { moves } = await rig.api.analyseCrossword({ ...rules, board: Array(5).fill('.....'), rack: 'AX', limit: 1 });
  expect(moves).toEqual([{ move: '3C AX', score: 164 }]);
  const record = '>a: 11H JUKEBOX +104 104\n>b: 11N .FORWAVE +194 194\n';
  expect((await rig.api.replayCrossword(record, { layout: 'large', distribution: 'large' })).mismatches).toEqual([]);
});

test('only a game that older code would misread is stored in format 2, through every write', async () => {
  async function formatsOf(options) {
    const [game, one, two] = await rig.pair('crossword', { options, rated: true });
    const format = async () => (await readMatch(rig.table, game.id)).attributes.format;
    const started = await format();
    await one.move(game, 'pass');
    await two.move(game, 'pass');
    await one.act(game, 'resign');
    await rig.settle();
    expect((await one.getGame(game)).seats[0].ratingChange).toBeLessThan(0);
    return [started, await format()];
  }
  expect([await formatsOf({ rackSize: 7 }), await formatsOf({ rackSize: 8 })]).toEqual([
    [1, 1],
    [2, 2],
  ]);
});
