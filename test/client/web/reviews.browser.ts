import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { bagWith } from './bag.ts';
import { button, cell, movePiece, notice, pressKeys, sees, square } from './gestures.ts';
import { expectInView, inspect } from './inspect.ts';
import { DESKTOP, ME, PHONE, useSite } from './site.ts';

const adminKey = 'the-admin-key';
const site = useSite({ adminKey });
const DEVICES = Object.entries({ desktop: DESKTOP, phone: PHONE });
const SCHOLAR = 'e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7#';
const graph = (page: Page) => page.getByRole('slider', { name: 'Graph of the game' });
const tile = (page: Page, name: string) => cell(page, 'Crossword board', name);

async function finished(kind: string, moves: readonly string[], options = {}) {
  const as = await site.signUp('north');
  let game = await as.api.createGame({ kind, seats: [ME, ME], options });
  for (const move of moves) ({ game } = await as.api.move(game, move));
  if (game.status === 'active') await as.api.act(game, 'resign');
  return { as, address: `/play#/game/${game.id}` };
}

test.each(DEVICES)(
  'a chess blunder is found on the graph, tried again and put right, on a %s',
  async (name, device) => {
    const { as, address } = await finished('chess', SCHOLAR.split(' '));
    const page = await site.open(address, { as, device });
    await button(page, 'Review').click();
    await graph(page).click({ position: { x: 1, y: 20 } });
    await sees(page, 'The start of the game.');
    await pressKeys(page, 'End ArrowLeft');
    await sees(page, 'Nf6 is a blunder.');
    await page.getByRole('region', { name: 'History' }).getByRole('button', { name: 'Nf6 blunder' }).waitFor();

    await button(page, 'Try again').click();
    await square(page, 'g8, Black Knight').waitFor();
    await movePiece(page, 'a7', 'a6');
    await sees(page, 'a6 is a blunder. Try another.');
    await expectInView(page.getByText('Try another.'));
    await movePiece(page, 'g7', 'g6');
    await sees(page, /g6 is (the best|a good) move\./);

    await button(page, 'Better move').click();
    await page.getByRole('img', { name: /^(g7 to g6|d8 to [ef][67])$/ }).waitFor();
    await inspect(page, `review-chess-${name}`);
  },
);

test.each(DEVICES)('a missed bingo is tried again and shown, on a %s', async (name, device) => {
  const options = { bag: bagWith('EEQSUYZ' + 'AAHIIOU') };
  const { as, address } = await finished('crossword', ['8G YES', '7H HA'], options);
  const page = await site.open(address, { as, device });
  await button(page, 'Review').click();
  await button(page, 'Next mistake').click();
  await sees(page, /8G YES is a blunder\..* There was a bingo\./);

  await button(page, 'Try again').click();
  await cell(page, 'Rack', 'Z').waitFor();
  await tile(page, 'H8').click();
  await pressKeys(page, 'z q Enter');
  await sees(page, 'The word list does not have ZQ.');
  await inspect(page, `review-crossword-retry-${name}`);
  await button(page, 'Recall').click();
  await tile(page, 'G8').click();
  await pressKeys(page, 's q u e e z y Enter');
  await sees(page, '8G SQUEEZY is the best move.');

  await button(page, 'Better move').evaluate((element) => element.scrollIntoView());
  await button(page, 'Better move').click();
  await sees(page, 'Missed: SQUEEZY.');
  await expectInView(tile(page, 'A1'), button(page, 'Better move'));
  expect(await page.getByRole('button', { name: /, better move$/ }).count()).toBe(7);
  await inspect(page, `review-crossword-${name}`);
});

test('a spectator reads a review once a player has asked for it, and so does a suspended player', async () => {
  const { as, address } = await finished('chess', ['f3', 'e5', 'g4', 'Qh4#']);
  const page = await site.open(address, { expecting: /status of 404 .*\/review/ });
  await button(page, 'Review').click();
  await notice(page, 'None of the players has asked').waitFor();
  await as.api.requestReview(address.replace(/.*\//, ''));
  await button(page, 'Review').click();
  await sees(page, 'Qh4# is the best move.');

  await site.api(adminKey).updatePlayer(as.id, { suspended: true });
  const own = await site.open(address, { as });
  await button(own, 'Review').click();
  await sees(own, 'Qh4# is the best move.');
});

test('a visitor pastes two games of PGN, steps through the second and reviews it', async () => {
  const page = await site.open('/play#/review', { expecting: /status of 422/ });
  await page.getByLabel('Or paste the game').fill('>a: 8G +');
  await button(page, 'Open').click();
  await page.getByRole('alert').waitFor();
  await inspect(page, 'review-file-form');

  await page
    .getByLabel('Or paste the game')
    .fill('[fen "4k3/8/8/8/8/8/8/R3K3 w KQ -"]\n\n1. O-O-O *\n\n[White "<b>Ann</b>"]\n\n1. f3 e5 2. g4 Qh4# 0-1');
  await button(page, 'Open').click();
  await button(page, 'First position').click();
  await square(page, 'a1, White Rook').waitFor();
  await page.getByRole('combobox').selectOption({ label: '2. <b>Ann</b> – Black' });
  await square(page, 'h4, Black Queen').waitFor();
  await button(page, 'Previous move').click();
  await square(page, 'd8, Black Queen').waitFor();
  await inspect(page, 'review-file-steps');
  await button(page, 'Review').click();
  await sees(page, 'g4 is a blunder.');
});

test('a GCG file in UTF-16 is reviewed, with its withdrawn word', async () => {
  const lines = [
    '#player1 a Åsa',
    '#player2 b Bo',
    '>a: EEQSUYZ 8G ZYE +30 30',
    '>a: EEQSUYZ -- -30 0',
    '>b: 8G HA +10 10',
  ];
  const buffer = Buffer.from(`\ufeff${lines.join('\r\n')}`, 'utf16le');
  const page = await site.open('/play#/review', { device: PHONE });
  await page.getByLabel('Choose a file').setInputFiles({ name: 'game.gcg', mimeType: 'text/plain', buffer });
  await tile(page, 'G8, H').waitFor();
  await button(page, 'Review').click();
  await sees(page, '8G HA could not be judged.');
  await button(page, 'Next mistake').click();
  await sees(page, 'The word list does not have ZYE.');
  await tile(page, 'G8, Z').waitFor();
  await cell(page, 'Rack', 'Q').waitFor();
  await page.getByRole('rowheader', { name: 'Åsa' }).waitFor();
  await inspect(page, 'review-file-crossword');
});
