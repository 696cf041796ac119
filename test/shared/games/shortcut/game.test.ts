import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shortcut } from '../../../../shared/games/shortcut/game.ts';
import { seededRandom } from '../../../../shared/random.ts';
import { ME, refusal } from '../../../support/rig.ts';
import { useRig } from '../../../support/use-rig.ts';
import { accepted, bundled, lexiconsFrom } from '../../words/fixtures.ts';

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

test('the best word does not use a later twin in place of an earlier one', async () => {
  const { play } = await start('k3 l4 u0 e4 v1 f1 e2 u3', { lexicon: 'en' });
  const { best } = (await play('quit')).game.state;
  expect(best).not.toMatchObject({ word: 'fluke', score: 26 });
  expect(best.score).toBeLessThan(26);
});

test('the best score is the most that any series of moves reaches', () => {
  const world = { lexicons: lexiconsFrom('a\naa\nab\naba\nbaa\nabba\nbb'), random: seededRandom(1), dryRun: false };
  const after = (state, move) => shortcut.apply(state, accepted(shortcut.judge(state, move, world)));
  const viewOf = (state) => shortcut.view(state, { seats: [0], over: true });
  const most = (state) =>
    shortcut.result(state)
      ? viewOf(state).score
      : Math.max(...shortcut.legalMoves(state, world).map(({ move }) => most(after(state, move))));
  const tile = fc.record({ letter: fc.constantFrom('a', 'b'), points: fc.nat(9) });
  const upToFour = (item) => fc.array(item, { minLength: 1, maxLength: 4 });
  const property = fc.property(upToFour(tile), upToFour(fc.integer({ min: 1, max: 9 })), (hand, multipliers) => {
    const state = shortcut.start({ hand, multipliers, lexicon: 'en' }, 1);
    expect(viewOf(after(state, 'quit')).best?.score ?? 0).toBe(most(state));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each(['calle', 'perro', 'noche'])('the Spanish word %s is laid letter by letter', (word) => {
  const hand = [...word].map((letter) => ({ letter, points: 1 }));
  const state = shortcut.start({ hand, multipliers: [1, 1, 1, 1, 1], lexicon: 'es' }, 1);
  const move = shortcut.judge(state, `0 ${word}`, { lexicons: bundled, random: seededRandom(1), dryRun: false });
  expect(accepted(move).reckoning).toMatchObject({ isWord: true, best: { score: 5 } });
});

test.each([
  ['0 cat', { isWord: true, score: 14 }],
  ['0 ctq', { isWord: false, score: 0 }],
])('the strip of "%s" is checked when its player resigns', async (move, state) => {
  const { me, game, play } = await start('c3 a1 t2 q0', { lexicon: 'en' });
  await play(move);
  await me.act(game, 'resign');
  expect(await me.getGame(game)).toMatchObject({
    result: { reason: 'resignation' },
    moveCount: 1,
    state: { ...state, best: { score: expect.any(Number) } },
  });
});

test('a waiting game shows no hand', async () => {
  const [host, guest] = [rig.admin, await rig.signUp()];
  const game = await host.createGame({ kind: 'shortcut', seats: [{ open: true }], options: { handSize: 2 } });
  expect([game.status, game.state.hand, game.options.hand]).toEqual(['waiting', [null, null], undefined]);
  expect(await host.boardText(game)).toContain('0: -; 1: -;');
  const { state, options } = await guest.join(game);
  expect([state.hand.filter(Boolean).length, options.hand]).toEqual([2, state.hand]);
});

test("a game's options create the same game again", async () => {
  const me = await rig.signUp();
  const { options, state } = await me.createGame({ kind: 'shortcut', seats: [ME], options: { lexicon: 'en' } });
  expect(await me.createGame({ kind: 'shortcut', seats: [ME], options })).toMatchObject({ options, state });
});
