import { expect, test } from 'vitest';
import { alternate, ME, refusal } from '../../support/rig.ts';
import { useRig } from '../../support/use-rig.ts';

const rig = useRig();
const notAllowed = async (promise, detail) =>
  expect(await refusal(promise)).toMatchObject({
    status: 409,
    code: 'action-not-allowed',
    message: expect.stringMatching(detail),
  });

async function chessAfter(moves, terms?) {
  const [game, white, black] = await rig.pair('chess', terms);
  return { game: await alternate(game, [white, black], moves), white, black };
}

test('a game can be aborted until every seat has moved, and resigned after', async () => {
  const early = await chessAfter('e4');
  expect((await early.white.act(early.game, 'abort')).game).toMatchObject({ status: 'aborted', result: null });
  const { game, black } = await chessAfter('e4 e5');
  await notAllowed(black.act(game, 'abort'), /resign/);
  expect(await black.act(game, 'resign')).toMatchObject({
    message: 'second resigns. first wins',
    game: { result: { winners: [0], reason: 'resignation' } },
  });
});

test("an offer outlives its maker's move, lapses with the other side's, and is made once per move", async () => {
  const { game, white, black } = await chessAfter('e4 e5');
  await white.act(game, 'offer-draw');
  expect((await white.move(game, 'Nf3')).game.offers).toEqual([{ seat: 0, type: 'draw' }]);
  expect((await black.move(game, 'Nc6')).game.offers).toEqual([]);
  await white.act(game, 'offer-draw');
  await notAllowed(white.act(game, 'accept-draw'), /your own/);
  expect((await black.act(game, 'decline-draw')).game.offers).toEqual([]);
  await notAllowed(white.act(game, 'offer-draw'), /one per move/);
});

test("a takeback removes the offerer's last move and any after it, and makes older versions stale", async () => {
  const { game, white, black } = await chessAfter('e4 e5 Qh5 Nc6');
  await white.act(game, 'offer-takeback');
  const after = (await black.act(game, 'accept-takeback')).game;
  expect([after.moveCount, after.turn, after.lastMove.san]).toEqual([2, 0, 'e5']);
  expect(await refusal(white.move(game, 'Nf3', { version: game.version }))).toMatchObject({ code: 'stale-version' });
  await white.move(game, 'Nf3', { version: after.version });
  expect((await white.moves(game).all()).map(({ san }) => san)).toEqual(['e4', 'e5', 'Nf3']);
  expect((await white.getGame(game, { after: 2 })).state).toEqual(after.state);
});

test('there is no takeback in a rated game, or before a move', async () => {
  const rated = await chessAfter('e4', { rated: true });
  await notAllowed(rated.white.act(rated.game, 'offer-takeback'), /rated/);
  const { game, black } = await chessAfter('e4');
  await notAllowed(black.act(game, 'offer-takeback'), /no move/);
});

test('a draw is claimed with the move about to be made, or else nothing is played', async () => {
  const { game, white, black } = await chessAfter('Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1');
  await notAllowed(white.act(game, 'claim-draw'), /player to move/);
  await notAllowed(black.act(game, 'claim-draw', { move: 'Nd5' }), /no claim/);
  expect(await black.getGame(game)).toMatchObject({ version: game.version });
  const ended = (await black.act(game, 'claim-draw', { move: 'Ng8' })).game;
  expect([ended.moveCount, ended.result]).toEqual([8, { winners: [], reason: 'threefold-repetition' }]);
});

test('with three players a draw needs all who are left', async () => {
  const me = await rig.signUp();
  const game = await me.createGame({ kind: 'crossword', seats: [ME, ME, ME, ME] });
  expect((await me.act(game, 'resign', { seat: 2 })).game).toMatchObject({ status: 'active', turn: 0 });
  await notAllowed(me.act(game, 'offer-draw', { seat: 2 }), /dropped out/);
  await me.act(game, 'offer-draw');
  expect((await me.act(game, 'accept-draw')).game.status).toBe('active');
  expect((await me.act(game, 'accept-draw')).game.result).toEqual({ winners: [], reason: 'agreement' });
});

test('a player alone has nobody to offer anything to', async () => {
  const me = await rig.signUp();
  const game = await me.createGame({ kind: 'shortcut', seats: [ME] });
  await notAllowed(me.act(game, 'offer-draw'), /nobody/);
  await notAllowed(me.act(game, 'claim-draw'), /shortcut/);
});

test('a bot replies, accepts a takeback, and accepts a draw only when it is not ahead', async () => {
  const me = await rig.signUp();
  const answerTo = async (action, fen) => {
    const game = await me.createGame({ kind: 'chess', seats: [ME, { bot: 2 }], options: { fen } });
    await me.move(game, 'Kb1');
    await rig.settle();
    await me.act(game, action);
    await rig.settle();
    return me.getGame(game);
  };
  const [botAhead, botBehind] = ['n3k1nq/7p/8/8/8/8/PPP5/K7 w - - 0 1', '4k3/7p/8/8/8/8/PPP5/K1R5 w - - 0 1'];
  expect(await answerTo('offer-draw', botBehind)).toMatchObject({ moveCount: 2, result: { reason: 'agreement' } });
  expect(await answerTo('offer-draw', botAhead)).toMatchObject({ status: 'active', offers: [] });
  expect(await answerTo('offer-takeback', botBehind)).toMatchObject({ moveCount: 0, turn: 0 });
});

test('of three players, one who accepts a draw has not offered one: it lapses with the offer', async () => {
  const me = await rig.signUp('me');
  const game = await me.createGame({ kind: 'crossword', seats: [ME, ME, ME] });
  await me.act(game, 'offer-draw', { seat: 2 });
  const { message } = await me.act(game, 'accept-draw', { seat: 0 });
  expect(message).toBe('me accepts the draw, which still needs another player');
  expect((await me.move(game, 'pass')).game.offers).toEqual([]);
});

test("the application's abort does not make a game forget a player's keys", async () => {
  const [game, white, black] = await rig.pair('chess');
  const keyed = (key) => ({ idempotencyKey: key });
  for (const [key, move] of Object.entries({ a: 'e4 e5', b: 'Nf3 Nc6', c: 'Bb5 a6', d: 'Ba4 Nf6' })) {
    await white.move(game, move.split(' ')[0], keyed(key));
    await black.move(game, move.split(' ')[1]);
  }
  await rig.admin.act(game, 'abort');
  expect((await white.move(game, 'e4', keyed('a'))).message).toMatch(/from E2 to E4/);
});
