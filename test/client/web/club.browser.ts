import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { Game } from '../../../shared/games/game.ts';
import { accept, refuse } from '../../../shared/verdict.ts';
import { button, cell, confirm, movePiece, notice, pressKeys, sees, seesHeading, square } from './gestures.ts';
import { inspect } from './inspect.ts';
import { ME, PHONE, useSite } from './site.ts';

/** A kind that the client has never heard of: whoever takes the last match wins. */
const lastMatch: Game<{ left: number; turn: number }, number> = {
  kind: 'last-match',
  seats: { min: 2, max: 2 },
  start: () => ({ left: 4, turn: 0 }),
  judge: (_, text) => (/^[12]$/.test(text) ? accept(Number(text)) : refuse('unreadable-move', 'Take 1 or 2')),
  apply: ({ left, turn }, taken) => ({ left: left - taken, turn: 1 - turn }),
  turn: ({ turn }) => turn,
  result: ({ left, turn }) => (left > 0 ? null : { winners: [1 - turn], reason: 'last-match' }),
  view: ({ left }) => ({ left }),
  describe: ({ move }) => ({ move: String(move), message: `Takes ${move}` }),
  board: ({ left }) => `Matches: ${'|'.repeat(Math.max(0, left))}`,
  legalMoves: () => [{ move: '1' }, { move: '2' }],
};

const site = useSite({ games: [lastMatch] });

test('the home screen has invitations, turns, the lobby and the leaderboard', async () => {
  const [me, rival] = [await site.signUp('east'), await site.signUp('<b>west</b>')];
  const rated = await me.api.createGame({ kind: 'chess', seats: [ME, { player: rival.id }], rated: true });
  await rival.api.join(rated);
  await me.api.move(rated, 'e4');
  await rival.api.move(rated, 'e5');
  await rival.api.act(rated, 'resign');
  for await (const _ of me.api.watch(rated, { pollMs: 50 }));
  await me.api.createGame({ kind: 'crossword', seats: [ME, { bot: 2 }], clock: { perMoveSeconds: 86_400 } });
  await rival.api.createGame({ kind: 'crossword', seats: [ME, { open: true }], visibility: 'public' });

  const page = await site.open('/play', { as: me });
  const list = (name: string) => page.getByRole('region', { name });
  await list('Your games')
    .getByRole('link', { name: /Crossword with Bot 2.*Your move/ })
    .waitFor();
  await list('Finished').getByText('You won').waitFor();
  await list('Lobby').getByText('Crossword with <b>west</b>').waitFor();
  await list('Leaderboard').getByRole('link', { name: 'Invite <b>west</b>' }).click();
  await page.getByLabel('<b>west</b>').waitFor();
  const theirs = await site.open('/play', { as: rival, device: PHONE });
  await seesHeading(theirs, 'Lobby');
  await button(page, 'Start the game').click();
  await seesHeading(page, 'Waiting for players');

  await notice(theirs, 'You are invited · Chess with east').waitFor();
  await inspect(theirs, 'home');
  await theirs.getByRole('link', { name: 'You are invited' }).tap();
  await button(theirs, 'Accept').tap();
  await seesHeading(
    page,
    (await me.api.getGame(page.url().split('/').at(-1)!)).mySeats[0] ? '<b>west</b> to move' : 'Your move',
  );

  await page.getByRole('link', { name: 'All games' }).click();
  await list('Lobby').getByRole('link').waitFor();
  await inspect(page, 'lobby');
  await list('Lobby').getByRole('link').click();
  await button(page, 'Take a seat').click();
  await cell(page, 'Crossword board', 'H8').waitFor();
  await seesHeading(page, '<b>west</b> to move');
});

test('Shortcut is played to the end', async () => {
  const as = await site.signUp('solo');
  const hand = [...'cat'].map((letter, index) => ({ letter, points: 3 - index }));
  const { id } = await as.api.createGame({ kind: 'shortcut', seats: [ME], options: { hand, lexicon: 'en' } });
  const page = await site.open(`/play#/game/${id}`, { as, device: PHONE });
  await cell(page, 'Hand', 'C').dragTo(cell(page, 'Strip', 'Square 0'));
  await cell(page, 'Strip', 'Square 0, times 3, C').waitFor();
  await cell(page, 'Hand', 'T').click();
  await cell(page, 'Strip', 'Square 2, times 2, scores +2').waitFor();
  await inspect(page, 'shortcut');
  await cell(page, 'Strip', 'Square 2').click();
  await cell(page, 'Strip', 'Square 2, times 2, T').waitFor();
  await pressKeys(page, 'ArrowLeft a');
  await seesHeading(page, 'Game over');
  await sees(page, 'The best word was CAT, for 13 points');
  expect(await page.locator('.seats .score').innerText()).toBe('13');
});

test('the forms start a Shortcut game and a crossword for three', async () => {
  const as = await site.signUp('host');
  const page = await site.open('/play#/new/shortcut', { as, device: PHONE });
  await button(page, 'Start the game').tap();
  await confirm(page, 'Finish');
  await seesHeading(page, 'Game over');

  await page.goto('/play#/new/crossword');
  await page.getByLabel('Players').selectOption('3');
  await page.getByLabel('Level').selectOption('2');
  await page.getByLabel('You play as').selectOption('Player 1');
  await page.getByLabel('Tiles').selectOption('Polish');
  await sees(page, 'This site has no Polish word list. Only English words will count');
  await inspect(page, 'new-crossword');
  await button(page, 'Start the game').tap();
  await seesHeading(page, 'Your move');
  const game = await as.api.getGame(page.url().split('/').at(-1)!);
  expect([game.options.tiles, ...game.seats.map(({ bot }) => bot)]).toEqual(['pl', null, 2, 2]);
  await confirm(page, 'Abort');
  await seesHeading(page, 'Aborted');
});

test("an operator's own game is played on its text board", async () => {
  const page = await site.open('/play', { as: await site.signUp('taker') });
  await page.getByRole('link', { name: /^Last match/ }).click();
  await sees(page, 'It moves at random');
  expect(await page.getByLabel('Level').count()).toBe(0);
  await page.getByLabel('Side by side').check();
  await button(page, 'Start the game').click();
  await page.getByLabel('Your move').fill('9');
  await pressKeys(page, 'Enter');
  await sees(page, 'Take 1 or 2');
  await button(page.getByRole('group', { name: 'Legal moves' }), '2').click();
  await sees(page, /^Matches: \|\|\s*$/);
  await inspect(page, 'own-game');
  await page.getByLabel('Your move').fill('2');
  await button(page, 'Play').click();
  await sees(page, 'By last match');
});

test('the script is small enough for a slow line, with no file reader or bot in it', async () => {
  const page = await site.open('/play');
  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ name }) => name.includes('.js'))
      .map((script) => script.encodedBodySize),
  );
  expect(scripts).toHaveLength(1);
  expect(scripts[0]).toBeGreaterThan(10_000);
  expect(scripts[0]).toBeLessThan(80_000);
});

test('a link to no game says so', async () => {
  const page = await site.open('/play#/game/nothing', { expecting: /status of 404 / });
  expect(await page.getByRole('alert').innerText()).toMatch(/no game/i);
  await inspect(page, 'lost');
});

test('a name that cannot be seen is refused kindly', async () => {
  const page = await site.open('/play', { device: PHONE, expecting: /status of 400 / });
  await page.getByLabel('Pick a name').fill('   ');
  await pressKeys(page, 'Enter');
  expect(await page.getByRole('alert').innerText()).toMatch(/^Please pick a name/);
});

test('a rematch that both sides ask for is one game, on the same terms', async () => {
  const terms = { kind: 'chess', options: { chess960: true }, clock: { perMoveSeconds: 600 } };
  const { page, game, rival } = await site.match(terms);
  const theirs = await site.open(`/play#/game/${game.id}`, { as: rival, device: PHONE });
  await confirm(theirs, 'Resign');
  await button(page, 'Rematch').click();
  await button(theirs, 'Accept the rematch').waitFor();
  await inspect(theirs, 'rematch');
  await button(theirs, 'Accept the rematch').tap();
  await seesHeading(theirs, 'Your move');
  await seesHeading(page, 'south to move');
  expect(theirs.url()).toBe(page.url());
  await sees(page, '10 minutes a move · Chess960');
});

test('a spectator is pushed to', async () => {
  const as = await site.signUp('shown');
  const game = await as.api.createGame({ kind: 'chess', seats: [ME, ME] });
  const pushes: unknown[] = [];
  const prepare = async (page: Page) =>
    page.on('websocket', (socket) => socket.on('framereceived', (frame) => pushes.push(frame)));
  const page = await site.open(`/play#/game/${game.id}`, { prepare });
  await seesHeading(page, 'White to move');
  // Nothing shows when the socket is ready, so pawns are moved until one of the moves is pushed.
  for (const move of [...'abcdefgh'].flatMap((file) => [`${file}3`, `${file}6`])) {
    await as.api.move(game, move);
    await button(page, move).waitFor();
    if (pushes.length > 0) break;
  }
  expect(pushes[0]).toMatchObject({ payload: expect.stringContaining(game.id) });
});

test('a player who looks away is called by the title, a sound and a notification', async () => {
  const prepare = (page: Page) =>
    page.addInitScript(() => {
      const alerts: string[] = [];
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) {
        alerts.push('note');
        start.call(this, when);
      };
      // Headless Chromium shows no notifications, and always has the focus.
      class Shown {
        static requestPermission = async () => 'granted';
        constructor(title: string) {
          alerts.push(title);
        }
      }
      document.hasFocus = () => false;
      Object.assign(window, { alerts, Notification: Shown });
    });
  const { page, game, rival } = await site.match({ kind: 'chess' }, { prepare });
  await movePiece(page, 'e2', 'e4');
  await seesHeading(page, 'south to move');
  expect(await page.evaluate('alerts')).toEqual([]);
  await button(page, 'Sound').click();
  await button(page, 'Notify me').click();
  await page.getByRole('button', { name: 'Notify me', pressed: true }).waitFor();
  await page.evaluate('alerts.length = 0');

  await rival.api.move(game, 'e5');
  await square(page, 'e5, Black Pawn').waitFor();
  await expect
    .poll(() => page.evaluate('alerts'), { timeout: 30_000 })
    .toEqual(expect.arrayContaining(['note', 'Your move · Chess with south']));
  await expect.poll(() => page.title()).toBe('Your move · Chess · yourmove');
});
