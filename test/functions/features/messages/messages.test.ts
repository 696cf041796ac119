import { describe, expect, onTestFinished, test } from 'vitest';
import { socketEvent } from '../../../../infra/local/events.ts';
import { listen, startHastyRig } from '../../../support/interleaving.ts';
import { startReceiver } from '../../../support/listeners.ts';
import { ME, refusal } from '../../../support/rig.ts';
import { useRig } from '../../../support/use-rig.ts';

const rig = useRig();
const chatOf = async (reader, game, query?) =>
  (await reader.messages(game, query).all()).map(({ seat, text }) => `${seat} ${text}`);

test('messages are listed in order, whole or from a number on, and leave the game alone', async () => {
  const [game, white, black] = await rig.pair('chess');
  const sent = await white.sendMessage(game, 'Good luck');
  expect(sent).toMatchObject({ number: 1, seat: 0, text: 'Good luck', sentAt: new Date(rig.now).toISOString() });
  rig.now -= 1000;
  expect((await black.sendMessage(game, 'And you')).sentAt).toBe(sent.sentAt);
  await white.sendMessage(game, ' <b>Thanks</b>\n');

  const all = ['0 Good luck', '1 And you', '0  <b>Thanks</b>\n'];
  expect(await chatOf(black, game)).toEqual(all);
  expect(await chatOf(rig.admin, game, { limit: 1 })).toEqual(all);
  expect(await chatOf(black, game, { after: 1, limit: 1 })).toEqual(all.slice(1));
  expect(await chatOf(black, game, { after: 7 })).toEqual([]);
  expect((await white.getGame(game)).version).toBe(game.version);
});

test('a key sends one message in each game, and is refused for other words', async () => {
  const [game, white, black] = await rig.pair('chess');
  const other = await white.createGame({ kind: 'chess', seats: [ME, ME] });
  const keyed = { idempotencyKey: 'hello' };
  const sent = await white.sendMessage(game, 'Hello', keyed);
  await black.sendMessage(game, 'Hello', keyed);
  await white.sendMessage(other, 'Elsewhere', keyed);
  await black.block(white.id);
  expect(await white.sendMessage(game, 'Hello', keyed)).toEqual(sent);
  expect((await refusal(white.sendMessage(game, 'Bye', keyed))).code).toBe('idempotency-key-reused');
  expect(await chatOf(white, game)).toEqual(['0 Hello', '1 Hello']);
});

test('someone invited may answer before they accept', async () => {
  const [host, guest] = [await rig.signUp(), await rig.signUp()];
  const game = await host.createGame({ kind: 'chess', seats: [ME, { player: guest.id }] });
  await guest.sendMessage(game, 'Tomorrow?');
  expect(await chatOf(host, game)).toEqual(['1 Tomorrow?']);
});

test('what was said in a waiting seek stays with its sender, whichever seat they draw', async () => {
  const [host, guest, seats] = [await rig.signUp(), await rig.signUp(), new Set()];
  while (seats.size < 2) {
    await host.sendMessage(await host.seek({ kind: 'chess' }), 'Anyone?');
    const game = await guest.seek({ kind: 'chess' });
    const seat = 1 - game.mySeats[0];
    expect(await chatOf(guest, game)).toEqual([`${seat} Anyone?`]);
    seats.add(seat);
  }
});

describe('text', () => {
  test.each([
    ['letters', 'x'],
    ['letters with an accent of their own', 'e\u0301'],
    ['flags', '🇳🇴'],
    ['families', '👨‍👩‍👧‍👦'],
  ])('may be 500 %s, and no more', async (_, character) => {
    const [game, white] = await rig.pair('chess');
    expect((await white.sendMessage(game, character.repeat(500))).text).toBe(character.repeat(500));
    const { message } = await refusal(white.sendMessage(game, character.repeat(501)));
    expect(message).toBe('text: expected at most 500 characters');
  });

  test.each([
    ['empty', '', /something to say/],
    ['blank', ' \n\t', /something to say/],
    ["a terminal's escape", '\u001b[2J', /printable/],
    ['half an emoji', '\ud83d', /printable/],
    ['one letter under endless accents', `e${'\u0301'.repeat(9000)}`, /at most 500/],
  ])('is not %s', async (_, text, detail) => {
    const [game, white] = await rig.pair('chess');
    expect(await refusal(white.sendMessage(game, text))).toMatchObject({
      status: 400,
      message: expect.stringMatching(detail),
    });
  });
});

test('the other players and the application hear each message, and neither its sender nor a spectator does', async () => {
  const own = await startHastyRig();
  const receiver = await startReceiver();
  onTestFinished(receiver.close);
  const [game, white, black] = await own.pair('chess', { metadata: { channel: 'general' } });
  await own.settle();
  await Promise.all([listen(own, white), listen(own, black), own.admin.createWebhook(receiver.addressOf('admin'))]);
  const { url } = (await own.request('POST', '/v1/socket-tickets', { body: { game: game.id } })).json;
  await own.handlers.socket(socketEvent('$connect', 'spectator', new URL(url).search));

  for (const text of ['One', 'Two']) await white.sendMessage(game, text);
  own.records.push(own.records.at(-1));
  await own.settle();
  expect(own.pushes.map(({ connection, type, data }) => [connection, type, data.message])).toEqual(
    ['One', 'Two', 'Two'].map((text) => [black.id, 'game.message', `first: ${text}`]),
  );
  expect(own.pushes[0].data).toMatchObject({ gameId: game.id, version: game.version, metadata: game.metadata });
  expect([receiver.deliveries.length, new Set(receiver.deliveries.map(({ id }) => id)).size]).toEqual([3, 2]);

  await white.move(game, 'e4');
  await own.settle();
  expect(own.pushes.filter(({ connection }) => connection === 'spectator')).toHaveLength(1);
});
