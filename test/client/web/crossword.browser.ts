import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { NewGame } from '../../../client/sdk/index.ts';
import { tileSet, without } from '../../../shared/words/tiles.ts';
import { button, cell, confirm, dragByFinger, pressKeys, sees, seesHeading, tabTo } from './gestures.ts';
import { inspect } from './inspect.ts';
import { DESKTOP, ME, PHONE, useSite } from './site.ts';

const site = useSite();
const square = (page: Page, name: string) => cell(page, 'Crossword board', name);
const held = (page: Page, tile: string) => cell(page, 'Rack', tile);

/** A game whose bag begins with these tiles. */
async function dealt(first: string, { device = DESKTOP, seats = [ME, ME] as NewGame['seats'], challenge = 'void' }) {
  const as = await site.signUp('speller');
  const bag = first + without(tileSet('en').bag, [...first]).join('');
  const { id } = await as.api.createGame({ kind: 'crossword', seats, options: { bag, challenge } });
  const page = await site.open(`/play#/game/${id}`, { as, device });
  await seesHeading(page, 'Your move');
  return { page, game: () => as.api.getGame<'crossword'>(id) };
}

test('tiles are dragged and typed, and the score is shown before the word is played', async () => {
  const { page, game } = await dealt('WINDYAE' + 'GALEST?', {});
  await held(page, 'W').dragTo(square(page, 'D8'));
  await held(page, 'I').dragTo(square(page, 'F8'));
  await sees(page, 'The word has a gap at E8');
  await square(page, 'F8').dragTo(square(page, 'E8'));
  await square(page, 'F8').click();
  await pressKeys(page, 'n d a');
  await sees(page, 'does not have WINDA');
  await pressKeys(page, 'Backspace y');
  await sees(page, 'WINDY for 32 points');
  expect((await game()).moveCount).toBe(0);
  await inspect(page, 'crossword');
  await button(page, 'Play for 32').click();
  await sees(page, 'plays WINDY at 8D');

  await tabTo(page, square(page, 'I8'));
  await pressKeys(page, 'ArrowUp ArrowLeft ArrowLeft Space Space a s');
  await sees(page, 'ADS for');
  await pressKeys(page, 'Backspace o Enter');
  await square(page, 'G9, blank as O').waitFor();
  await sees(page, 'plays ADO at G7');
  expect((await game()).lastMove?.move).toBe('G7 ADo');
});

test('on a phone, a blank is tapped into a word, and the bot answers', async () => {
  const { page, game } = await dealt('JOIN?AE', { device: PHONE, seats: [ME, { bot: 1 }] });
  await dragByFinger(held(page, 'J'), square(page, 'D8'));
  await square(page, 'D8, J').waitFor();
  await held(page, 'O').tap();
  await square(page, 'E8').tap();
  await square(page, 'F8').tap();
  for (const tile of ['I', 'N', 'Blank']) await held(page, tile).tap();
  await cell(page, 'Letters', 'T').waitFor();
  await inspect(page, 'blank');
  await cell(page, 'Letters', 'T').tap();
  await button(page, 'Play for 38').tap();
  await sees(page, /^Player 2 /);
  await button(page, 'Hint').tap();
  await sees(page, /^Try \w+ \w+, for \d+ points/);
  await inspect(page, 'crossword');
  expect((await game()).state.board[7]!.slice(3, 8).join('')).toBe('JOINt');
  await confirm(page, 'Resign');
  await seesHeading(page, 'Bot 1 won');
});

test('a bad word is challenged off, tiles are exchanged, and passes end the game', async () => {
  const { page, game } = await dealt('QZXAEIO' + 'VVWWUUU', { challenge: 'single' });
  await square(page, 'H8').click();
  await pressKeys(page, 'q z Enter');
  await button(page, 'Challenge').click();
  await sees(page, 'QZ is not a word');
  await square(page, 'H8, double word').waitFor();

  await button(page, 'Exchange').click();
  await cell(page, 'Tiles to exchange', 'V').click();
  await cell(page, 'Tiles to exchange', 'W').click();
  await inspect(page, 'exchange');
  await button(page, 'Exchange 2').click();
  await sees(page, 'exchanges 2 tiles');
  expect((await game()).lastMove?.move).toBe('-VW');

  for (let passes = 1; passes <= 4; passes++) {
    await confirm(page, 'Pass');
    await page.getByRole('button', { name: `${3 + passes} pass` }).waitFor();
  }
  await sees(page, 'Nobody scored for three rounds');
});
