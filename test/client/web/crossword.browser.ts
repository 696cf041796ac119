import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { NewGame } from '../../../client/sdk/index.ts';
import { bagWith } from './bag.ts';
import { button, cell, confirm, dragByFinger, notice, pressKeys, sees, seesHeading } from './gestures.ts';
import { inspect } from './inspect.ts';
import { DESKTOP, ME, PHONE, useSite } from './site.ts';

const site = useSite();
const square = (page: Page, name: string) => cell(page, 'Crossword board', name);
const held = (page: Page, tile: string) => cell(page, 'Rack', tile);

/** A game whose bag begins with these tiles. */
async function dealt(
  first: string,
  { device = DESKTOP, seats = [ME, ME] as NewGame['seats'], challenge = 'void', tiles = 'en' },
) {
  const as = await site.signUp('speller');
  const { id } = await as.api.createGame({
    kind: 'crossword',
    seats,
    options: { bag: bagWith(first, tiles), challenge, tiles },
  });
  const page = await site.open(`/play#/game/${id}`, { as, device });
  await held(page, first.charAt(0)).waitFor();
  return { page, api: as.api, id, game: () => as.api.getGame<'crossword'>(id) };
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
  await button(page, 'Play').click();
  await sees(page, 'Player 1 plays WINDY at 8D');

  expect(await page.getByRole('group', { name: 'Rack' }).count()).toBe(0);
  await inspect(page, 'hand-over');
  await button(page, 'Show the tiles of Player 2').click();

  await pressKeys(page, 'ArrowUp ArrowLeft ArrowLeft Space Space a d s');
  await sees(page, 'ADS for');
  await pressKeys(page, 'Backspace o');
  await sees(page, 'You have no O');
  await pressKeys(page, 'Shift+O Enter');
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
  await sees(page, 'JOINT for 38 points');
  await button(page, 'Play').tap();
  await sees(page, /^Bot 1 /);
  await button(page, 'Hint').tap();
  await sees(page, /^Try \w+ \w+, for \d+ points/);
  expect((await game()).state.board[7]!.slice(3, 8).join('')).toBe('JOINt');
  await confirm(page, 'Resign');
  await seesHeading(page, 'Bot 1 won');
});

const column = (page: Page, seat: number) =>
  page.locator(`.sheet :is(tbody, tfoot) tr > :nth-child(${seat + 2}) > *`).allTextContents();

test('challenges are explained and booked, tiles are exchanged, and the racks are counted at the end', async () => {
  const options = { bag: bagWith('QZXAEIO' + 'VVWWUUU'), challenge: 'five-point' } as const;
  const { page, game, me, rival } = await site.match({ kind: 'crossword', options });
  await sees(page, 'English tiles and words · Five-point challenges');
  await square(page, 'H8').click();
  await pressKeys(page, 'q z Enter');
  await seesHeading(page, 'south to move');
  await rival.api.move(game, 'challenge');
  await rival.api.move(game, '-VW');
  await notice(page, 'south challenges: QZ is not a word, so north takes the tiles back').waitFor();
  await seesHeading(page, 'Your move');
  await square(page, 'H8').click();
  await pressKeys(page, 'a x Enter');
  await seesHeading(page, 'south to move');
  await rival.api.move(game, 'challenge');
  await rival.api.move(game, 'pass');

  await button(page, 'Exchange').click();
  await cell(page, 'Tiles to exchange', 'Q').click();
  await cell(page, 'Tiles to exchange', 'Z').click();
  await inspect(page, 'exchange');
  await button(page, 'Exchange 2').click();
  await sees(page, 'north exchanges 2 tiles');
  await rival.api.move(game, 'pass');
  await confirm(page, 'Pass');
  await sees(page, 'north passes');
  await rival.api.move(game, 'pass');
  const { scores, racks } = (await me.api.move(game, 'pass')).game.state;

  await sees(page, `north: ${racks[0]!.join('')} left, −${23 - scores[0]!}`);
  await button(page, 'exchange VW').waitFor();
  expect((await column(page, 0)).map((line) => line.trim())).toEqual([
    '8H QZ withdrawn',
    '8H AX 18',
    'challenge bonus 5',
    'exchange QZ',
    'pass',
    'pass',
    `${racks[0]!.join('')} left −${23 - scores[0]!}`,
  ]);
  expect((await column(page, 1)).slice(0, 3).map((line) => line.trim())).toEqual([
    'challenge',
    'exchange VW',
    'challenge',
  ]);
  await inspect(page, 'crossword-over');
});

test('CH is typed as one tile, and the terms say whose words count', async () => {
  const { page } = await dealt('C[CH]HEAOS', { tiles: 'es' });
  await square(page, 'H8').click();
  await pressKeys(page, 'c h e');
  await square(page, 'H8, CH').waitFor();
  await square(page, 'I8, E').waitFor();
  await sees(page, 'Spanish tiles');
});

test('a word that goes out is accepted or challenged, and nothing else', async () => {
  const { page, game, me, rival } = await site.match({
    kind: 'crossword',
    options: { bag: bagWith(''), challenge: 'single' },
  });
  await me.api.move(game, 'pass');
  // Where words are challenged, any letters will do. South lays a rack in each row, and north lets them stand.
  for (let turn = 0, rack = game.state.racks[1]!; rack.length > 0; turn++) {
    if (turn > 0) await me.api.move(game, 'pass');
    const row = turn < 8 ? 8 - turn : turn + 1;
    const word = rack.map((tile) => (tile === '?' ? '[e]' : `[${tile}]`)).join('');
    rack = (await rival.api.move(game, `${row}E ${word}`)).game.state.racks[1]!;
  }
  await sees(page, 'That was their last tile');
  expect(await button(page, 'Exchange').count()).toBe(0);
  await inspect(page, 'out-play');
  await button(page, 'Accept the word').click();
  await sees(page, /south: went out, \+\d+/);
});

test('with three players, a resignation is told and the others play on', async () => {
  const [me, rival] = [await site.signUp('north'), await site.signUp('south')];
  const game = await me.api.createGame({
    kind: 'crossword',
    seats: [ME, { player: rival.id }, { bot: 1 }],
    clock: { initialSeconds: 1500, incrementSeconds: 0 },
  });
  const page = await site.open(`/play#/game/${game.id}`, { as: me, device: PHONE });
  await seesHeading(page, 'Waiting for players');
  await rival.api.join(game);
  await seesHeading(page, 'Your move');
  await rival.api.act(game, 'resign');
  await notice(page, 'south resigned. The others play on').waitFor();
  await inspect(page, 'three');
});
