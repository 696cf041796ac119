import { expect, test } from 'vitest';
import { readMatch } from '../../../../functions/features/matches/store/matches.ts';
import { socketEvent } from '../../../../infra/local/events.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { overtake } from '../../../support/interleaving.ts';
import { ME, MINUTE } from '../../../support/rig.ts';
import { useRig } from '../../../support/use-rig.ts';

const rig = useRig();
const askTicket = ({ id }, token?) => rig.request('POST', '/v1/socket-tickets', { token, body: { game: id } });
const connect = async (id, { json }) =>
  (await rig.handlers.socket(socketEvent('$connect', id, new URL(json.url).search))).statusCode;
const watch = async (id, game, token?) => connect(id, await askTicket(game, token));

async function pushesFrom(change) {
  await rig.settle();
  rig.pushes = [];
  await change();
  await rig.settle();
  return rig.pushes;
}

test("a spectator hears only that game, as someone with no seat, even with a player's token", async () => {
  const [game, first] = await rig.pair('crossword');
  const other = await first.createGame({ kind: 'crossword', seats: [ME, ME] });
  expect([await watch('anyone', game), await watch('player', game, first.token)]).toEqual([200, 200]);
  const tiles = (await first.getGame(game)).state.racks[0].slice(0, 3).join('');
  const pushes = await pushesFrom(() => first.move(other, '-').then(() => first.move(game, `-${tiles}`)));
  const data = { gameId: game.id, mySeats: [], message: expect.stringContaining('3 tiles') };
  expect(pushes).toMatchObject([
    { connection: 'anyone', data },
    { connection: 'player', data },
  ]);

  await rig.handlers.socket(socketEvent('$disconnect', 'player'));
  expect(await pushesFrom(() => first.act(game, 'resign'))).toMatchObject([
    { connection: 'anyone', type: 'game.finished' },
  ]);
});

test('a private game is watched only by insiders, and only while their token stands', async () => {
  const [game, white, black] = await rig.pair('chess', { visibility: 'private' });
  const refused = [
    await askTicket(game),
    await askTicket(game, (await rig.signUp()).token),
    await askTicket({ id: 'nothing' }),
  ];
  expect(refused.map(({ status }) => status)).toEqual([404, 404, 404]);
  await watch('insider', game, white.token);
  expect(await pushesFrom(() => white.move(game, 'e4'))).toHaveLength(1);
  await white.renewToken();
  expect(await pushesFrom(() => black.move(game, 'e5'))).toEqual([]);
});

test('spectators are limited, and one that is gone makes room', async () => {
  const [game, white] = await rig.pair('chess');
  const spare = await askTicket(game);
  for (let count = 0; count < LIMITS.spectatorsPerGame; count++) await watch(`spectator ${count}`, game);
  expect([(await askTicket(game)).json.code, await connect('spare', spare)]).toEqual(['limit-reached', 429]);
  rig.now += MINUTE;
  rig.gone.add('spectator 0');
  expect(await pushesFrom(() => white.move(game, 'e4'))).toHaveLength(LIMITS.spectatorsPerGame - 1);
  expect(await watch('later', game)).toBe(200);
});

test('watching changes no version, writes the game once, and costs its moves a read only while it lasts', async () => {
  const [game, white, black] = await rig.pair('chess');
  const callsFor = async (player, move) => {
    await rig.settle();
    rig.calls = [];
    await player.move(game, move);
    await rig.settle();
    return rig.calls.filter((action) => action.startsWith('dynamodb')).length;
  };
  await rig.settle();
  const { revision } = await readMatch(rig.table, game.id);
  for (const id of ['one', 'two']) await watch(id, game);
  expect(await readMatch(rig.table, game.id)).toMatchObject({
    revision: revision + 1,
    match: { version: game.version },
  });
  expect(await callsFor(white, 'e4')).toBe(4);
  rig.now += 200 * MINUTE;
  expect(await callsFor(black, 'e5')).toBe(3);
});

test("a ticket that races a game's start does not hold up its bot", async () => {
  const me = await rig.signUp();
  const isSettling = ({ action, body }) => action === 'dynamodb:UpdateItem' && body.includes('#settled');
  const isMarking = ({ body }) => String(body).includes('watchedUntil');
  const races = [
    async (game) => {
      overtake(rig, isSettling, () => askTicket(game));
      await rig.settle();
    },
    async (game) => {
      overtake(rig, isMarking, () => rig.handlers.stream({ Records: rig.records.splice(0) }));
      await askTicket(game);
      await rig.settle();
    },
  ];
  for (const race of races) {
    await rig.settle();
    const game = await me.createGame({ kind: 'chess', seats: [{ bot: 1 }, ME] });
    await race(game);
    expect((await me.getGame(game)).moveCount).toBe(1);
  }
});
