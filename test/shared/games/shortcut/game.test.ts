import { expect, test } from 'vitest';
import { ME, refusal } from '../../../support/rig.ts';
import { useRig } from '../../../support/use-rig.ts';

const rig = useRig();

async function start(tiles, options = {}) {
  const me = await rig.signUp();
  const hand = tiles.split(' ').map(([letter, points]) => ({ letter, points: Number(points) }));
  const game = await me.createGame({ kind: 'shortcut', seats: [ME], options: { hand, ...options } });
  return { me, game, play: (move) => me.move(game, move) };
}

test('letters are laid rightwards in either case, each from the first slot that has it', async () => {
  const { play } = await start('t1 o2 o4 x0');
  const { message, game } = await play('0 TO');
  expect(message).toBe('Played Letter: t Points: 1 at position 0\nPlayed Letter: o Points: 2 at position 1');
  expect(game.state).toMatchObject({
    entries: 'to------',
    score: 5,
    hand: [null, null, { points: 4 }, { letter: 'x' }],
  });
});

test.each([
  ['1 tx', 'square-taken', '2'],
  ['7 tx', 'off-board', '8'],
  ['-1 t', 'off-board', '-1'],
  ['4 tt', 'not-in-hand', undefined],
  ['4 é', 'not-in-hand', undefined],
  ['t 4', 'unreadable-move', undefined],
])('%s is refused whole, as %s', async (move, code, square) => {
  const { me, play } = await start('t1 o2 x0');
  const { game } = await play('2 o');
  expect(await refusal(play(move))).toMatchObject({ status: 422, code, square });
  expect(await me.getGame(game)).toEqual(game);
});

test.each([
  ['a1 b1', {}, '3 ab', 'complete'],
  ['a1 b1 c1', { multipliers: [9, 9] }, '0 ca', 'complete'],
  ['a1 b1', {}, ' Quit ', 'quit'],
])('the hand %s with %j ends on "%s"', async (hand, options, move, reason) => {
  const { game } = await (await start(hand, options)).play(move);
  expect([game.status, game.result]).toEqual(['finished', { winners: [], reason }]);
});

test('with a lexicon the strip must be one unbroken word, and the best word is shown at the end', async () => {
  const finish = async (...moves) => {
    const { play, game } = await start('c3 a1 t2 q0', { lexicon: 'en', multipliers: [1, 1, 1, 3] });
    expect(game.state.best).toBeUndefined();
    for (const move of moves) await play(move);
    return (await play('quit')).game.state;
  };
  expect(await finish('0 cat')).toMatchObject({
    score: 6,
    isWord: true,
    best: { word: 'cat', position: 1, score: 10 },
  });
  expect(await finish('0 ca', '3 t')).toMatchObject({ score: 0, isWord: false });
  expect(await finish('0 ctq')).toMatchObject({ score: 0, isWord: false });
});

test('a dealt hand has the size asked for', async () => {
  const me = await rig.signUp();
  const { state } = await me.createGame({ kind: 'shortcut', seats: [ME], options: { handSize: 3 } });
  expect(state.hand.map(({ letter, points }) => letter + points).join('')).toMatch(/^([a-z][0-4]){3}$/);
});
