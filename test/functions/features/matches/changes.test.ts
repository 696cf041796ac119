import { expect, onTestFinished, test, vi } from 'vitest';
import { matchKey } from '../../../../functions/features/matches/store/matches.ts';
import { ask, TABLE_NAME } from '../../../../infra/local/store.ts';
import { pick, seededRandom } from '../../../../shared/random.ts';
import { alternate, ME, refusal, SECOND, startRig } from '../../../support/rig.ts';
import { useRig } from '../../../support/use-rig.ts';

const rig = useRig();
const RATED = { rated: true, clock: { initialSeconds: 3600, incrementSeconds: 5 } };

test('a move is one read and one write, and what follows it writes nothing', async () => {
  const [game, white] = await rig.pair('chess', RATED);
  await rig.settle();
  rig.calls = [];
  await white.move(game, 'e4');
  expect(rig.calls).toEqual(['dynamodb:BatchGetItem', 'dynamodb:PutItem']);
  await rig.settle();
  expect(rig.calls.slice(2)).toEqual(['dynamodb:BatchGetItem']);
});

test('80 plies with their times, keys and clocks fit in 1 KB', async () => {
  const random = seededRandom(3);
  let [game, ...players] = await rig.pair('chess', RATED);
  while (game.moveCount < 80) {
    rig.now += random(40 * SECOND);
    game = await alternate(game, players, pick(await rig.api.legalMoves(game).all(), random).move);
  }
  const [item] = await rig.table.get([matchKey(game.id)]);
  const sizes = Object.entries(item).map(([name, value]) => name.length + (value.length ?? 3));
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(1024);
});

test('of racing moves for one version exactly one lands, and racing moves for none all do', async () => {
  const me = await rig.signUp();
  const hand = [...'abcdefgh'].map((letter) => ({ letter, points: 1 }));
  const race = async (options) => {
    const game = await me.createGame({ kind: 'shortcut', seats: [ME], options: { hand } });
    const moves = hand.map(({ letter }, square) => me.move(game, `${square} ${letter}`, options));
    const codes = await Promise.all(
      moves.map((move) =>
        move.then(
          () => 'played',
          ({ code }) => code,
        ),
      ),
    );
    return [codes.sort(), (await me.getGame(game)).moveCount];
  };
  expect(await race({ version: 1 })).toEqual([['played', ...Array(7).fill('stale-version')], 1]);
  expect(await race({})).toEqual([Array(8).fill('played'), 8]);
});

test('a repeat gets its first message and the present game, even after many moves without keys', async () => {
  const [game, white, black] = await rig.pair('chess');
  const first = await white.move(game, 'e4', { idempotencyKey: 'one' });
  for (const [ply, move] of 'e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4 exd4 cxd4'.split(' ').entries()) {
    await rig.request('POST', `/v1/games/${game.id}/moves`, { token: [black, white][ply % 2].token, body: { move } });
  }
  expect(await white.move(game, 'e4', { idempotencyKey: 'one' })).toMatchObject({
    message: first.message,
    game: { moveCount: 11 },
  });
  expect(await refusal(white.act(game, 'resign', { idempotencyKey: 'one' }))).toMatchObject({
    code: 'idempotency-key-reused',
  });
  expect((await black.move(game, 'Bb4', { idempotencyKey: 'one' })).game.moveCount, "keys are each player's own").toBe(
    12,
  );
});

test('a key creates one game for each creator, whatever order the fields are sent in', async () => {
  const [me, other] = [await rig.signUp(), await rig.signUp()];
  const create = (player, metadata) =>
    player.createGame({ kind: 'shortcut', seats: [ME], metadata }, { idempotencyKey: 'k' });
  const game = await create(me, { a: '1', b: '2' });
  expect(await create(me, { b: '2', a: '1' })).toEqual(game);
  expect((await create(other, { a: '1', b: '2' })).id).not.toBe(game.id);
  expect(await refusal(create(me, { a: '3' }))).toMatchObject({ status: 422, code: 'idempotency-key-reused' });
});

test('an item of a newer format is neither opened nor written over', async () => {
  const [game, white] = await rig.pair('chess');
  await rig.settle();
  const Key = { pk: { S: matchKey(game.id).pk }, sk: { S: '-' } };
  const { Item } = await ask(rig.store, 'GetItem', { TableName: TABLE_NAME, Key });
  const newer = { ...Item, format: { N: '99' } };
  await ask(rig.store, 'PutItem', { TableName: TABLE_NAME, Item: newer });
  expect(await refusal(white.move(game, 'e4'))).toMatchObject({
    status: 503,
    message: expect.stringContaining('format 99'),
  });
  expect((await ask(rig.store, 'GetItem', { TableName: TABLE_NAME, Key })).Item).toEqual(newer);
});

test('a game of chess opens no lexicon', async () => {
  const lexicons = { names: [], open: vi.fn() };
  const bare = await startRig({ lexicons });
  onTestFinished(bare.close);
  const [game, ...players] = await bare.pair('chess');
  await alternate(game, players, 'f3 e5 g4 Qh4');
  await bare.settle();
  expect(lexicons.open).not.toHaveBeenCalled();
});
