import { expect, onTestFinished, test, vi } from 'vitest';
import { Client } from 'yourmove/client';
import { chatBot } from '../../examples/chat-bot.ts';
import fourInARow from '../../examples/four-in-a-row.ts';
import { startLocal } from '../../infra/local/index.ts';
import { startReceiver } from '../support/receiver.ts';
import { alternate, ME, MINUTE, refusal } from '../support/rig.ts';
import { useRig } from '../support/use-rig.ts';

const rig = useRig({ games: [fourInARow] });

test('four-in-a-row gets storage, refusals, clocks and ratings', async () => {
  const [game, ...players] = await rig.pair('four-in-a-row', { rated: true, clock: { perMoveSeconds: 60 } });
  await alternate(game, players, '1 1 1 1 1 1');
  expect(await refusal(players[0].move(game, '1'))).toMatchObject({ status: 422, code: 'column-full' });
  await rig.pass(2 * MINUTE);
  expect(await players[1].getPlayer()).toMatchObject({ ratings: { 'four-in-a-row': { rating: 1662 } } });
});

test('four-in-a-row is won on a diagonal', async () => {
  const [game, ...players] = await rig.pair('four-in-a-row');
  const { result, lastMove } = await alternate(game, players, '1 2 2 3 3 4 3 4 4 7 4');
  expect([result.winners, lastMove.message]).toEqual([[0], 'X drops into column 4 and wins']);
});

test('given to startLocal as a file, it gets a random mover', async () => {
  const { url, close } = await startLocal({ games: ['examples/four-in-a-row.ts'] });
  onTestFinished(close);
  const me = new Client({ url, token: (await new Client({ url }).signUp('player')).token });
  const game = await me.createGame({ kind: 'four-in-a-row', seats: [{ bot: 1 }, ME] });
  await vi.waitFor(async () => expect((await me.getGame(game)).moveCount).toBe(1), { timeout: 20_000 });
});

test('the chat bot runs a game in a channel', async () => {
  const { url, close } = await startLocal({ adminKey: 'key', signup: 'closed', allowPrivateWebhooks: true });
  onTestFinished(close);
  const admin = new Client({ url, token: 'key' });
  const posts = [];
  const receiver = await startReceiver(({ body, headers }) => bot.onWebhook(body, headers));
  const bot = chatBot(admin, (await admin.createWebhook(receiver.url)).secret, (channel, text) =>
    posts.push(`${channel}: ${text}`),
  );
  async function type(id, user, text, answer) {
    await bot.onMessage({ id, channel: 'general', user, text });
    await vi.waitFor(() => expect(posts.at(-1)).toMatch(answer), { timeout: 20_000 });
  }

  await type('1', 'white', '!chess black', /^general: The game has started/);
  await type('2', 'white', '!move f3', /White Pawn goes from F2 to F3/);
  await type('2', 'white', '!move f3', /White Pawn goes from F2 to F3/);
  await type('3', 'black', '!move e4', /is invalid/);
  await type('4', 'black', '!move e5', /Black Pawn/);
  await type('5', 'white', '!move g4', /White Pawn/);
  await type('6', 'black', '!move Qh4', /checkmate/i);
  expect(posts).toHaveLength(6);
});
