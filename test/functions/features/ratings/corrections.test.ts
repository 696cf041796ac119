import { expect, test } from 'vitest';
import { readMatch, writeMatch } from '../../../../functions/features/matches/store/matches.ts';
import { expectAllDone } from '../../../support/interleaving.ts';
import { alternate, ME, SECOND } from '../../../support/rig.ts';
import { useRig } from '../../../support/use-rig.ts';

const rig = useRig();

const ratingOf = async (player) => (await player.getPlayer()).ratings.chess;
const historyOf = async (player) =>
  (await player.ratingHistory('me', 'chess', { limit: 1 }).all()).map(({ rating }) => rating);
const changesIn = async (game) => (await rig.api.getGame(game)).seats.map(({ ratingChange }) => ratingChange);

/** A rated game that Black has won, and that is yet to be rated. */
async function lostBy(white, black) {
  rig.now += SECOND;
  const game = await black.join(
    await white.createGame({ kind: 'chess', seats: [ME, { player: black.id }], rated: true }),
  );
  return alternate(game, [white, black], 'f3 e5 g4 Qh4');
}

const newPlayers = () => Promise.all([rig.signUp(), rig.signUp()]);

test('each correction moves the ratings to where that result would have put them', async () => {
  const [white, black] = await newPlayers();
  const game = await lostBy(white, black);
  for (const [winners, change] of [
    [[0], 162],
    [[], 0],
    [[1], -162],
  ]) {
    await rig.settle();
    await rig.admin.act(game, 'adjudicate', { winners });
    expect(await changesIn(game)).toEqual([null, null]);
    await rig.settle();
    expect(await changesIn(game)).toEqual([change, 0 - change]);
    expect([await ratingOf(white), await historyOf(white)]).toEqual([
      { rating: 1500 + change, deviation: 290, games: 1 },
      [1500 + change],
    ]);
  }
  await expectAllDone(rig);
});

test('a correction goes by the ratings first used, and later games are not rated again', async () => {
  const [white, black] = await newPlayers();
  const first = await lostBy(white, black);
  await rig.settle();
  const second = await lostBy(white, black);
  await rig.settle();
  const [before, changes] = [await ratingOf(white), await changesIn(second)];
  await rig.admin.act(first, 'adjudicate', { winners: [0] });
  await rig.settle();
  expect([await ratingOf(white), await changesIn(second)]).toEqual([
    { ...before, rating: before.rating + 324 },
    changes,
  ]);
  expect(await historyOf(white)).toEqual([before.rating, 1662]);

  await rig.admin.act(first, 'annul');
  await rig.settle();
  expect(await ratingOf(white)).toEqual({ ...before, rating: before.rating + 162, games: 1 });
  expect(await historyOf(white)).toEqual([before.rating]);
  await expectAllDone(rig);
});

test.each([true, false])(
  'an only game that is annulled leaves no trace in a rating (rated first: %s)',
  async (isRatedFirst) => {
    const [white, black] = await newPlayers();
    const game = await lostBy(white, black);
    if (isRatedFirst) await rig.settle();
    await rig.admin.act(game, 'annul');
    await rig.settle();
    expect([await ratingOf(black), await historyOf(black), await changesIn(game)]).toEqual([
      { rating: 1500, deviation: 350, games: 0 },
      [],
      [0, 0],
    ]);
    await expectAllDone(rig);
  },
);

test('a game of the first rules counts though a seat never moved, so it can be corrected and given back', async () => {
  const [game, white] = await rig.pair('chess', { rated: true });
  await alternate(game, [white], 'e4');
  await white.act(game, 'resign');
  const stored = await readMatch(rig.table, game.id);
  await writeMatch(rig.table, { ...stored, match: { ...stored.match, rulesVersion: 1 } });
  const ratings = [];
  for (const [action, details] of [[], ['adjudicate', { winners: [0] }], ['annul']]) {
    if (action) await rig.admin.act(game, action, details);
    await rig.settle();
    const { rating, games } = (await ratingOf(white)) ?? {};
    ratings.push([rating, games]);
  }
  expect(ratings).toEqual([
    [1338, 1],
    [1662, 1],
    [1500, 0],
  ]);
});

test('a history has an item for each game, anyone may read it, and it goes with its player', async () => {
  const [white, black] = await newPlayers();
  const games = [await lostBy(white, black), await lostBy(black, white), await lostBy(white, black)];
  await rig.settle();
  const history = await black.ratingHistory(white.id, 'chess').all();
  expect(history.map(({ at }) => at).sort()).toEqual(games.map(({ updatedAt }) => updatedAt));
  expect(history[0].rating).toBe((await ratingOf(white)).rating);
  await white.deletePlayer();
  await rig.admin.act(games[0], 'annul');
  await rig.settle();
  expect((await rig.table.query({ partition: `P#${white.id}` }, 10)).entries.map(({ sk }) => sk)).toEqual(['-']);
});
