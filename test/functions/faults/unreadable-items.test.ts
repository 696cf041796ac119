import { describe, expect, test } from 'vitest';
import fourInARow from '../../../examples/four-in-a-row.ts';
import { expectAllDone, listen, startHastyRig } from '../../support/interleaving.ts';
import { garbled, ofNewerFormat, overwrite, storedItem } from '../../support/items.ts';
import { alternate, ME, MINUTE, refusal } from '../../support/rig.ts';

const HOUR = 60 * MINUTE;
const idsIn = async (list) => (await list.all()).map(({ id }) => id);
const alarmed = (rig) => new Set(rig.logs.flatMap(({ metric, id }) => (metric === 'UnreadableItems' ? id : [])));

/** Each makes a game unreadable in its own way, and gives the way back. */
const CAUSES = {
  damaged: (rig, { id }) => overwrite(rig, `M#${id}`, garbled),
  'newer-format': (rig, { id }) => overwrite(rig, `M#${id}`, ofNewerFormat),
  'not-deployed': (rig, { kind }) => replaceGame(rig, kind, undefined),
  'faulty-game': (rig, { kind }) => replaceGame(rig, kind, async () => ({ ...fourInARow, view: () => JSON.parse('') })),
};

function replaceGame({ games }, kind, loader) {
  const sound = games.get(kind);
  if (loader) games.set(kind, loader);
  else games.delete(kind);
  return () => games.set(kind, sound);
}

describe.each(Object.keys(CAUSES))('a game that is %s', (cause) => {
  /** Two players with three running games, of which the middle one cannot be read. */
  async function scene() {
    const rig = await startHastyRig({ games: [fourInARow] });
    rig.tolerated = ['UnreadableItems'];
    const [ann, bob] = [await rig.signUp('Ann'), await rig.signUp('Bob')];
    const games = [];
    for (const kind of ['chess', 'four-in-a-row', 'chess']) {
      rig.now++;
      games.push(await bob.join(await ann.createGame({ kind, seats: [ME, { player: bob.id }] })));
    }
    await listen(rig, bob);
    await rig.pass(MINUTE);
    const [first, bad, last] = games;
    await ann.move(bad, '1');
    const mend = await CAUSES[cause](rig, bad);
    return { rig, ann, bob, first, bad, last, mend };
  }

  test('is left out of lists, named by the export, and raises the alarm unless it was removed on purpose', async () => {
    const { rig, ann, first, bad, last } = await scene();
    for (const list of [ann.myGames({ limit: 1 }), ann.myGames({ turn: 'mine' }), rig.admin.allGames()]) {
      expect((await idsIn(list)).sort()).toEqual([first.id, last.id].sort());
    }
    const unreadable = [];
    const exported = await rig.admin.exportGames({ onUnreadable: (game) => unreadable.push(game) }).all();
    expect(exported.map(({ game }) => game.id)).toEqual([first.id, last.id]);
    expect(unreadable).toMatchObject([{ id: bad.id, reason: cause }]);
    expect(alarmed(rig)).toEqual(new Set(cause === 'not-deployed' ? [] : [`M#${bad.id}`]));
  });

  test('holds up no other record of its batch', async () => {
    const { rig, ann, bad, last } = await scene();
    Object.assign(rig.records[0].dynamodb, { NewImage: await storedItem(rig, `M#${bad.id}`) });
    await ann.move(last, 'e4');
    rig.pushes = [];
    expect(await rig.handlers.stream({ Records: rig.records.splice(0) })).toEqual({ batchItemFailures: [] });
    expect(rig.pushes.map(({ data }) => data.gameId)).toContain(last.id);
  });

  test('does not stop a deletion, and loses its player once it is back', async () => {
    const { rig, ann, bob, first, bad, last, mend } = await scene();
    await ann.deletePlayer();
    for (const game of [first, last])
      expect((await bob.getGame(game)).result).toEqual({ winners: [1], reason: 'resignation' });
    await rig.pass(MINUTE);
    await rig.sweep();
    expect(rig.messages, 'it is not tried again each minute').toEqual([]);

    await mend();
    await rig.pass(HOUR);
    await expectAllDone(rig, [bob]);
    expect(await bob.getGame(bad)).toMatchObject({
      result: { winners: [1], reason: 'resignation' },
      seats: [{ name: null }, {}],
    });
  });
});

describe('a player who cannot be read', () => {
  async function scene() {
    const rig = await startHastyRig();
    rig.tolerated = ['UnreadableItems'];
    const [first, ann, bob] = await rig.pair('chess', { rated: true });
    await alternate(first, [ann, bob], 'f3 e5 g4 Qh4');
    const game = await ann.join(await bob.createGame({ kind: 'chess', seats: [ME, { player: ann.id }], rated: true }));
    await alternate(game, [bob, ann], 'e4 e5');
    await listen(rig, bob);
    await rig.pass(MINUTE);
    rig.pushes = [];
    return { rig, ann, bob, game, mend: await overwrite(rig, `P#${ann.id}`, garbled) };
  }

  test('is left off the leaderboard, and is told why their own requests fail', async () => {
    const { rig, ann, bob } = await scene();
    expect(await bob.leaderboard('chess').all()).toMatchObject([{ player: bob.id }]);
    expect(alarmed(rig)).toEqual(new Set([`P#${ann.id}`]));
    expect(await refusal(ann.getPlayer())).toMatchObject({ status: 500, message: expect.stringContaining('damaged') });
  });

  test('keeps no news from their opponent, and their game is rated once they are back', async () => {
    const { rig, bob, game, mend } = await scene();
    await bob.move(game, 'Nf3');
    await bob.act(game, 'resign');
    for (const wait of [0, HOUR, HOUR]) await rig.pass(wait);
    expect(rig.pushes.map(({ type }) => type)).toEqual(['game.updated', 'game.finished']);
    expect(await idsIn(bob.myGames({ status: 'finished' }))).toContain(game.id);

    await mend();
    await rig.pass(HOUR);
    expect((await bob.getPlayer()).ratings.chess.games).toBe(2);
    await expectAllDone(rig);
  });
});
