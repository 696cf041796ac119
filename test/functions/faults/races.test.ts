import { describe, expect, test } from 'vitest';
import { socketEvent } from '../../../infra/local/events.ts';
import { isMatchWrite, isWrite, timeout } from '../../support/aws-faults.ts';
import {
  expectAllDone,
  listen,
  loseReply,
  moveWithoutKey,
  onNext,
  overtake,
  reconcileNow,
  startHastyRig,
  ticketFor,
} from '../../support/interleaving.ts';
import { readTable } from '../../support/invariants.ts';
import { ALLOWANCE, alternate, ME, MINUTE, refusal, SECOND } from '../../support/rig.ts';

const writes = (text) => (call) => isWrite(call) && call.body.includes(text);
const sans = async (player, game) => (await player.moves(game).all()).map(({ san }) => san).join(' ');

describe('a move and a timeout', () => {
  async function lastSecond() {
    const rig = await startHastyRig();
    const [game, white, black] = await rig.pair('chess', { clock: { perMoveSeconds: 10 }, rated: true });
    await alternate(game, [white, black], 'e4 e5');
    await rig.pass(ALLOWANCE + 9 * SECOND);
    return { rig, game, white, black };
  }
  const NOTICERS = {
    'a reader': ({ black, game }) => black.getGame(game),
    'a list': ({ black }) => black.myGames().all(),
    'a job': ({ rig, game }) => reconcileNow(rig, game),
  };

  test.each(Object.keys(NOTICERS))('the timeout stands if %s writes it first', async (noticer) => {
    const scene = await lastSecond();
    const { rig, game, white } = scene;
    overtake(rig, isMatchWrite, () => {
      rig.now += 2 * SECOND;
      return NOTICERS[noticer](scene);
    });
    expect((await refusal(white.move(game, 'Nf3'))).code).toBe('game-not-active');
    await rig.pass(MINUTE);
    expect(await white.getGame(game)).toMatchObject({ moveCount: 2, result: { winners: [1], reason: 'timeout' } });
    await expectAllDone(rig);
  });

  test.each(Object.keys(NOTICERS))('the move stands if it lands while %s writes the timeout', async (noticer) => {
    const scene = await lastSecond();
    const { rig, game, white, black } = scene;
    const seen = [];
    onNext(rig, isMatchWrite, async (move, next) => {
      const landing = [];
      rig.now += 2 * SECOND;
      overtake(rig, isMatchWrite, async () => landing.push(await next(move)));
      seen.push(await NOTICERS[noticer](scene));
      return landing[0];
    });
    await white.move(game, 'Nf3');
    await rig.settle();
    expect(JSON.stringify(seen)).not.toContain('timeout');
    expect(await black.getGame(game)).toMatchObject({ moveCount: 3, status: 'active' });
    await expectAllDone(rig);
  });

  test('a timeout that was seen stands against a function whose clock is behind', async () => {
    const { rig, game, white, black } = await lastSecond();
    rig.now += SECOND;
    const seen = await black.getGame(game);
    rig.now -= 5 * SECOND;
    expect((await refusal(white.move(game, 'Nf3'))).code).toBe('game-not-active');
    expect(await black.getGame(game)).toEqual(seen);
  });

  test('a timeout that cannot be written is not shown', async () => {
    const { rig, game, black } = await lastSecond();
    rig.now += 2 * SECOND;
    rig.intercept = (call, next) => (isWrite(call) ? Promise.reject(timeout()) : next(call));
    expect((await refusal(black.getGame(game))).code).toBe('busy');
  });
});

test('a bot answers at once a move that overtakes the settling of the start', async () => {
  const rig = await startHastyRig();
  const me = await rig.signUp();
  const game = await me.createGame({ kind: 'chess', seats: [ME, { bot: 1 }] });
  overtake(rig, writes('#settled'), () => me.move(game, 'e4'));
  await rig.settle();
  expect((await me.getGame(game)).moveCount).toBe(2);
  await rig.pass(MINUTE);
  await expectAllDone(rig);
});

describe('two requests', () => {
  test('with one key and different moves: the loser is refused', async () => {
    const rig = await startHastyRig();
    const [game, white] = await rig.pair('chess');
    overtake(rig, isMatchWrite, () => white.move(game, 'd4', { idempotencyKey: 'one' }));
    expect((await refusal(white.move(game, 'e4', { idempotencyKey: 'one' }))).code).toBe('idempotency-key-reused');
    expect(await sans(white, game)).toBe('d4');
  });

  test('with one key and one move: the loser is told of that move, whatever came between', async () => {
    const rig = await startHastyRig();
    const [game, white, black] = await rig.pair('chess');
    const move = () => white.move(game, 'e4', { idempotencyKey: 'one' });
    overtake(rig, isMatchWrite, () => black.act(game, 'offer-draw').then(move));
    expect((await move()).message).toBe((await white.moves(game).all())[0].message);
  });

  test('for the last seat in one millisecond: the loser is refused, though the receipt is gone', async () => {
    const rig = await startHastyRig();
    const [host, quick, slow] = [await rig.signUp(), await rig.signUp(), await rig.signUp()];
    const game = await host.createGame({ kind: 'chess', seats: [ME, { open: true }] });
    overtake(rig, isMatchWrite, async () => {
      await rig.request('POST', `/v1/games/${game.id}/join`, { token: quick.token });
      await alternate({ ...game, turn: 0 }, [host, quick], 'e4 e5 Nf3 Nc6');
    });
    expect((await refusal(slow.join(game))).code).toBe('no-seat');
  });
});

describe('a write that is slow', () => {
  test('to be answered is known to have landed, though later moves have replaced its receipt', async () => {
    const rig = await startHastyRig();
    const [game, white, black] = await rig.pair('chess');
    loseReply(rig, isMatchWrite, () => alternate({ ...game, turn: 1 }, [white, black], 'Nf6 Ng1 Ng8 e4 e5'));
    expect((await moveWithoutKey(rig, white, game, 'Nf3')).status).toBe(200);
    expect(await sans(white, game)).toBe('Nf3 Nf6 Ng1 Ng8 e4 e5');
  });

  test('to land does not make a used ticket good again', async () => {
    const rig = await startHastyRig();
    const player = await rig.signUp();
    const stragglers = [];
    onNext(rig, isWrite, async (call, next) => {
      stragglers.push(() => next(call));
      throw timeout();
    });
    const ticket = await ticketFor(rig, player);
    const connect = async (id) => (await rig.handlers.socket(socketEvent('$connect', id, ticket))).statusCode;
    expect(await connect('first')).toBe(200);
    await stragglers[0]();
    expect(await connect('second')).toBe(401);
  });

  test('to list a game as running does not bring it back once it has ended', async () => {
    const rig = await startHastyRig();
    const [game, white, black] = await rig.pair('chess');
    overtake(rig, writes(`live#${white.id}`), () => black.act(game, 'resign').then(rig.settle));
    await reconcileNow(rig, game);
    expect(await white.myGames({ status: 'finished' }).all()).toMatchObject([{ id: game.id }]);
    await expectAllDone(rig);
  });

  test('to count a rating is refused once another worker has counted the game and forgotten it', async () => {
    const rig = await startHastyRig();
    const [game, white, black] = await rig.pair('chess', { rated: true });
    await alternate(game, [white, black], 'e4 e5');
    await black.act(game, 'resign');
    overtake(rig, writes(`P#${white.id}`), () => reconcileNow(rig, game));
    await reconcileNow(rig, game);
    expect((await white.getPlayer()).ratings.chess.games).toBe(1);
    await expectAllDone(rig);
  });
});

describe('a player who is deleted', () => {
  test('while joining is taken out of the game again', async () => {
    const rig = await startHastyRig();
    const [host, guest] = [await rig.signUp(), await rig.signUp()];
    await listen(rig, host);
    const game = await host.createGame({ kind: 'chess', seats: [ME, { open: true }], rated: true });
    overtake(rig, isMatchWrite, () => guest.deletePlayer());
    await guest.join(game);
    await rig.settle();
    expect((await host.getGame(game)).result).toEqual({ winners: [0], reason: 'resignation' });
    await expectAllDone(rig, [host]);
  });

  test.each([
    ['a game is listed', 'G#'],
    ['a rating is listed', 'R#'],
  ])('just before %s leaves no row behind', async (_, prefix) => {
    const rig = await startHastyRig();
    const [game, white, black] = await rig.pair('chess', { rated: true });
    await alternate(game, [white, black], 'e4 e5');
    await black.act(game, 'resign');
    const isRow = (call) => writes(`P#${black.id}`)(call) && call.body.includes(`"${prefix}`);
    overtake(rig, isRow, () => black.deletePlayer());
    await rig.settle();
    expect((await white.getGame(game)).seats[1].name).toBeNull();
    expect((await readTable(rig)).rows.filter(({ pk }) => pk.endsWith(black.id))).toEqual([]);
    await expectAllDone(rig);
  });
});
