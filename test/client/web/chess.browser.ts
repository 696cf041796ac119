import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, dragByFinger, movePiece, notice, pressKeys, sees, seesHeading, square, tabTo } from './gestures.ts';
import { inspect } from './inspect.ts';
import { ME, PHONE, useSite } from './site.ts';

const site = useSite();

async function enterAs(page: Page, name: string): Promise<void> {
  await page.getByLabel('Pick a name').fill(name);
  await button(page, 'Start playing').click();
}

async function bothSides(options: Record<string, unknown>, moves: string[] = []): Promise<Page> {
  const as = await site.signUp('analyst');
  const { id } = await as.api.createGame({ kind: 'chess', seats: [ME, ME], options });
  for (const move of moves) await as.api.move(id, move);
  return site.open(`/play#/game/${id}`, { as });
}

test('two browsers meet by a link and play a rated game to checkmate', async () => {
  const white = await site.open('/play');
  await seesHeading(white, 'Pull up a chair');
  await inspect(white, 'welcome');
  await enterAs(white, 'north');
  await white.getByRole('link', { name: /^Chess/ }).click();
  await white.getByLabel('A friend').check();
  await white.getByLabel('You play as').selectOption('White');
  await white.getByLabel('Clock').selectOption('10 minutes + 5 s');
  await white.getByLabel('Rated').check();
  await inspect(white, 'new-chess');
  await button(white, 'Start the game').click();
  const link = await white.getByLabel('Send this link').inputValue();
  await inspect(white, 'waiting');

  const black = await site.open(link, { device: PHONE });
  await seesHeading(black, 'Waiting for players');
  await inspect(black, 'open-seat');
  await enterAs(black, 'south');
  await button(black, 'Take a seat').tap();

  await seesHeading(white, 'Your move');
  await white.getByRole('timer').filter({ hasText: /^9:/ }).waitFor();
  await square(white, 'f2').dragTo(square(white, 'f3'));

  await seesHeading(black, 'Your move');
  await square(black, 'e7').tap();
  await square(black, 'e5, legal move').waitFor();
  expect(await black.getByRole('button', { name: 'legal move' }).count()).toBe(2);
  await inspect(black, 'chess');
  await square(black, 'e5').tap();

  await seesHeading(black, 'north to move');
  await button(black, 'Offer a draw').tap();
  await sees(white, 'south offers a draw');
  await button(white, 'Decline').click();
  await white.getByText('offers a draw').waitFor({ state: 'detached' });
  await notice(black, 'The draw was declined').waitFor();
  await movePiece(white, 'g2', 'g4');

  await seesHeading(black, 'Your move');
  await black.evaluate(() => scrollTo(0, 0));
  await dragByFinger(square(black, 'd8'), square(black, 'h4'));
  await seesHeading(black, 'You won');
  await seesHeading(white, 'south won');
  await sees(white, 'By checkmate');
  await sees(black, /you · \+\d+/);

  const spectator = await site.open(link);
  await button(spectator, 'First position').click();
  await square(spectator, 'f2, White Pawn').waitFor();
  await button(spectator, 'Next move').click();
  await square(spectator, 'f3, White Pawn').waitFor();
  await sees(spectator, 'Looking back at move 1 of 2');
  await seesHeading(spectator, 'south won');
  await inspect(spectator, 'history');
  await spectator.getByRole('button', { name: 'Qh4#' }).click();
  await square(spectator, 'h4, Black Queen').waitFor();
  await pressKeys(spectator, 'ArrowLeft');
  await sees(spectator, 'Looking back at move 2 of 2');

  const [download] = await Promise.all([spectator.waitForEvent('download'), button(spectator, 'Download PGN').click()]);
  expect(download.suggestedFilename()).toMatch(/^chess-.*\.pgn$/);
  expect(await readFile(await download.path(), 'utf8')).toMatch(/White "north".*Qh4#/s);
});

test('a bot is played by keyboard, and a refusal gives its reason', async () => {
  const page = await site.open('/play#/new/chess', { as: await site.signUp('typist') });
  await page.getByLabel('You play as').selectOption('White');
  await tabTo(page, button(page, 'Start the game'));
  await pressKeys(page, 'Enter');
  await seesHeading(page, 'Your move');
  expect(await button(page, 'Take back').count()).toBe(0);
  await tabTo(page, square(page, 'e2'));
  await pressKeys(page, 'ArrowDown ArrowRight Enter ArrowUp ArrowUp ArrowLeft ArrowLeft Enter');
  expect(await page.getByRole('alert').innerText()).toMatch(/F1 -> D3 is invalid.*E2/);

  await pressKeys(page, 'ArrowDown ArrowRight Space ArrowUp ArrowUp Space');
  await sees(page, /^Black .* goes from/);
  await square(page, 'e4, White Pawn').waitFor();
  await button(page, 'Previous move').click();
  await sees(page, 'Looking back');
  await button(page, 'Take back').click();
  await notice(page, 'The move was taken back').waitFor();
  await movePiece(page, 'd2', 'd4');
  await sees(page, /^Black .* goes from/);
  expect(await page.getByText('Looking back').count()).toBe(0);

  await tabTo(page, button(page, 'Resign'));
  await pressKeys(page, 'Enter Escape');
  expect(await page.locator(':focus').innerText()).toBe('Resign');
  await pressKeys(page, 'Enter Enter');
  await seesHeading(page, 'Bot 1 won');
  await sees(page, 'You resigned');
  await page.locator('.chessboard > :focus').waitFor();
});

test('a pawn becomes the piece that is chosen', async () => {
  const page = await bothSides({ fen: '7k/P6p/8/8/8/8/8/K7 w - - 0 1' });
  await square(page, 'a7').dragTo(square(page, 'a8'));
  await button(page, 'Knight').waitFor();
  await inspect(page, 'promotion');
  await button(page, 'Knight').click();
  await square(page, 'a8, White Knight').waitFor();
});

test('in Chess960 the king castles by going to its rook', async () => {
  const page = await bothSides({ fen: '4k3/8/8/8/8/8/8/1R1K4 w B - 0 1', chess960: true });
  await square(page, 'd1').click();
  await square(page, 'b1, White Rook, legal move').click();
  await square(page, 'c1, White King').waitFor();
  await sees(page, 'Chess960');
});

test('a king that may not castle is told why, and side by side the winner is named', async () => {
  const page = await bothSides({}, ['f3', 'e5', 'g4']);
  await movePiece(page, 'e8', 'h8');
  await notice(page, /E8 -> H8 is invalid.*F8/).waitFor();
  await movePiece(page, 'd8', 'h4');
  await seesHeading(page, 'Black won');
  expect(await notice(page).count()).toBe(0);
});

test('the promotion dialog closes when the game ends', async () => {
  const { page, game, rival } = await site.match({ kind: 'chess', options: { fen: '7k/P6p/8/8/8/8/8/K7 w - - 0 40' } });
  await movePiece(page, 'a7', 'a8');
  await button(page, 'Queen').waitFor();
  await rival.api.act(game, 'resign');
  await sees(page, 'south resigned');
  expect(await page.getByRole('dialog').count()).toBe(0);
});

test('a premove is played when the turn comes, unless it was cancelled, on a flipped board too', async () => {
  const { page, game, me, rival } = await site.match({ kind: 'chess' });
  await button(page, 'Flip board').click();
  expect(await page.locator('.cell').first().getAttribute('aria-label')).toBe('h1, White Rook');
  await movePiece(page, 'e2', 'e4');
  await seesHeading(page, 'south to move');
  await movePiece(page, 'e4', 'd5');
  await square(page, 'd5, premove').waitFor();
  await inspect(page, 'premove');
  await rival.api.move(game, 'd5');
  await sees(page, 'captures the Black Pawn');

  await movePiece(page, 'b1', 'c3');
  await pressKeys(page, 'Escape');
  await rival.api.move(game, 'Qxd5');
  await seesHeading(page, 'Your move');
  expect((await me.api.getGame(game)).moveCount).toBe(4);
});

test('a piece that is in the air when the opponent moves is played where it lands', async () => {
  const { page, game, rival } = await site.match({ kind: 'chess' });
  await movePiece(page, 'e2', 'e4');
  await seesHeading(page, 'south to move');
  await square(page, 'g1').hover();
  await page.mouse.down();
  await square(page, 'f3').hover();
  await rival.api.move(game, 'e5');
  await seesHeading(page, 'Your move');
  await page.mouse.up();
  await sees(page, 'White Knight goes from G1 to F3');
});

test('a repetition is claimed as a draw', async () => {
  const there = ['Nf3', 'Nf6', 'Ng1', 'Ng8'];
  const page = await bothSides({}, [...there, ...there]);
  await button(page, 'Claim a draw').click();
  await seesHeading(page, 'Drawn');
  await sees(page, 'By threefold repetition');
});
