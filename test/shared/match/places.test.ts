import { expect, test } from 'vitest';
import { alternate, ME } from '../../support/rig.ts';
import { useRig } from '../../support/use-rig.ts';
import { bySeat, playOut, seatPlayers, tally } from './small-games.ts';

const rig = useRig({
  games: [
    tally,
    { ...tally, kind: 'scoreless', scores: undefined },
    { ...tally, kind: 'no-drops', dropOut: undefined, couldWin: (_, seat) => seat !== 2 },
    { ...tally, kind: 'own-timeout', result: ({ isOver }) => (isOver ? { winners: [0], reason: 'timeout' } : null) },
  ],
});

test.each([
  ['by score', 'tally', 'A:1 B:5 C:5 D:3 A:stop', [4, 1, 1, 3]],
  ['level behind the winner', 'tally', 'A:1 B:5 C:1 D:0 A:stop', [2, 1, 2, 4]],
  ['level, with no scores', 'scoreless', 'A:1 B:5 C:3 A:stop', [2, 1, 2]],
  ['a leader who resigns is last', 'tally', 'A:9 A:resign B:1 C:2 B:stop', [3, 2, 1]],
  ['those who left, latest first', 'tally', 'A:9 A:resign D:resign B:resign', [4, 2, 1, 3]],
  ['a draw, among those still playing', 'tally', 'A:9 B:1 A:resign B:offer-draw C:accept-draw', [3, 1, 1]],
  ['one who could not win is ahead of one who left', 'no-drops', 'A:9 A:resign', [3, 1, 2]],
  ["a game's own reason makes nobody a leaver", 'own-timeout', 'A:1 B:5 C:3 A:1 B:stop', [1, 2, 3]],
  ['alone', 'tally', 'A:resign', [1]],
])('places: %s', async (_, kind, steps, places) => {
  const [game, ...players] = await seatPlayers(rig, kind, places.length);
  expect(bySeat((await playOut(game, players, steps)).game, 'place')).toEqual(places);
});

test('there is no place before the end or in an aborted game, and no score in chess', async () => {
  const [game, ...players] = await rig.pair('chess');
  const none = Array(2).fill({ score: null, place: null });
  expect(await alternate(game, players, 'e4')).toMatchObject({ toMove: [1], seats: none });
  expect((await players[0].act(game, 'abort')).game).toMatchObject({ toMove: [], seats: none });
});

test('Shortcut shows its score', async () => {
  const me = await rig.signUp();
  const game = await me.createGame({ kind: 'shortcut', seats: [ME], options: { hand: [{ letter: 'v', points: 4 }] } });
  expect((await me.move(game, '0 v')).game.seats).toMatchObject([{ score: 12 }]);
});
