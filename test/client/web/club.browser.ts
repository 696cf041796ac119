import { expect, test } from 'vitest';
import type { Game } from '../../../shared/games/game.ts';
import { accept, refuse } from '../../../shared/verdict.ts';
import { button, cell, confirm, pressKeys, sees, seesHeading } from './gestures.ts';
import { inspect } from './inspect.ts';
import { DESKTOP, ME, PHONE, useSite } from './site.ts';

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

  await sees(theirs, 'You are invited');
  await inspect(theirs, 'home');
  await theirs.getByText('You are invited').tap();
  await button(theirs, 'Accept').tap();
  await seesHeading(
    page,
    (await me.api.getGame(page.url().split('/').at(-1)!)).mySeats[0] ? '<b>west</b> to move' : 'Your move',
  );

  await page.getByRole('link', { name: 'All games' }).click();
  await list('Lobby').getByRole('link').waitFor();
  await inspect(page, 'home');
  await list('Lobby').getByRole('link').click();
  await button(page, 'Take a seat').click();
  await cell(page, 'Crossword board', 'H8').waitFor();
  await seesHeading(page, '<b>west</b> to move');
});

test.each(Object.entries({ desktop: DESKTOP, phone: PHONE }))(
  'Shortcut is played to the end on a %s',
  async (_, device) => {
    const as = await site.signUp('solo');
    const hand = [...'cat'].map((letter, index) => ({ letter, points: 3 - index }));
    const { id } = await as.api.createGame({ kind: 'shortcut', seats: [ME], options: { hand, lexicon: 'en' } });
    const page = await site.open(`/play#/game/${id}`, { as, device });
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
  },
);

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
  await page.getByLabel('Side by side').check();
  await button(page, 'Start the game').click();
  await page.getByLabel('Your move').fill('9');
  await pressKeys(page, 'Enter');
  await sees(page, 'Take 1 or 2');
  await button(page, '2').click();
  await sees(page, /^Matches: \|\|\s*$/);
  await inspect(page, 'own-game');
  await page.getByLabel('Your move').fill('2');
  await button(page, 'Play').click();
  await sees(page, 'By last match');
});

test('a link to no game says so', async () => {
  const page = await site.open('/play#/game/nothing', { expecting: /status of 404 / });
  expect(await page.getByRole('alert').innerText()).toMatch(/no game/i);
  await inspect(page, 'lost');
});
