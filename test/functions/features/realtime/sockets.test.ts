import { expect, test } from 'vitest';
import { failure } from '../../../../infra/local/aws.ts';
import { socketEvent } from '../../../../infra/local/events.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { MINUTE } from '../../../support/rig.ts';
import { useRig } from '../../../support/use-rig.ts';

const rig = useRig();
const askTicket = ({ token }) => rig.request('POST', '/v1/socket-tickets', { token });
const ticketOf = async (player) => new URL((await askTicket(player)).json.url).search.slice(1);
const connect = async (id, ticket) => (await rig.handlers.socket(socketEvent('$connect', id, ticket))).statusCode;

/** The connections that hear of this move. */
async function hearing(player, game, move) {
  await rig.settle();
  rig.pushes = [];
  await player.move(game, move);
  await rig.settle();
  return rig.pushes.map(({ connection }) => connection).sort();
}

test('a ticket lets in one connection, for a minute, while its token stands', async () => {
  const me = await rig.signUp();
  const [used, late] = [await ticketOf(me), await ticketOf(me)];
  expect(used).not.toContain(me.token.slice(-32));
  expect((await Promise.all([connect('a', used), connect('b', used)])).sort()).toEqual([200, 401]);
  rig.now += 2 * MINUTE;
  const revoked = await ticketOf(me);
  await me.renewToken();
  expect([
    await connect('c', late),
    await connect('d', revoked),
    await connect('e', 'ticket=x'),
    await connect('f', ''),
  ]).toEqual([401, 401, 401, 401]);
});

test('players hear their own games until they disconnect, and a gone connection is cleaned up', async () => {
  const [game, white, black] = await rig.pair('chess');
  for (const [id, player] of Object.entries({ white, black, stranger: await rig.signUp() }))
    await connect(id, await ticketOf(player));
  expect(await hearing(white, game, 'e4')).toEqual(['black', 'white']);

  await rig.handlers.socket(socketEvent('$disconnect', 'white'));
  rig.gone.add('black');
  await hearing(black, game, 'e5');
  rig.gone.clear();
  expect(await hearing(white, game, 'd4'), 'a young connection may only be finishing its handshake').toEqual(['black']);

  rig.now += MINUTE;
  rig.gone.add('black');
  await hearing(black, game, 'd5');
  rig.gone.clear();
  expect(await hearing(white, game, 'c4')).toEqual([]);
});

test('sockets are limited, and none is counted for more than two hours', async () => {
  const me = await rig.signUp();
  const spare = await ticketOf(me);
  for (let count = 0; count < LIMITS.socketsPerPlayer; count++) await connect(`socket ${count}`, await ticketOf(me));
  expect([(await askTicket(me)).json.code, await connect('spare', spare)]).toEqual(['limit-reached', 429]);
  rig.now += 121 * MINUTE;
  expect(await connect('later', await ticketOf(me))).toBe(200);
});

test('a socket hears nothing once its token is replaced, and one opened with the new token does', async () => {
  const [game, white, black] = await rig.pair('chess');
  await connect('old', await ticketOf(black));
  await connect('new', await ticketOf(await black.renewToken()));
  expect(await hearing(white, game, 'e4')).toEqual(['new']);
});

test('a push that fails is counted, and fails nothing else', async () => {
  const [game, white, black] = await rig.pair('chess');
  await connect('unlucky', await ticketOf(black));
  await rig.settle();
  rig.tolerated = ['DroppedPushes'];
  rig.intercept = (call, next) =>
    call.action.startsWith('execute-api') ? failure(403, 'ForbiddenException', 'No') : next(call);
  expect(await hearing(white, game, 'e4')).toEqual([]);
  expect(rig.logs.filter(({ error }) => error)).toMatchObject([{ metric: 'DroppedPushes' }]);
});
