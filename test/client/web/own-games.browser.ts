import { expect, test } from 'vitest';
import * as z from 'zod';
import fourInARow from '../../../examples/four-in-a-row.ts';
import sealedBids from '../../../examples/sealed-bids.ts';
import { useGameFiles } from '../../support/game-files.ts';
import { expectInView, inspect } from './inspect.ts';
import { ME, PHONE, useSite } from './site.ts';

const gameFile = useGameFiles();

/** Sends the moves that are typed, all at once, and shows what came of each. */
const ECHO = `export default (element, game, move) => {
  if (game.moveCount === 3) throw new Error('Too many discs');
  game.seats.length = 0;
  if (element.firstChild) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('output { color: rgb(1, 2, 3) }');
  document.adoptedStyleSheets.push(sheet);
  element.innerHTML = '<input aria-label="Moves"><output></output>';
  element.onkeydown = async ({ key, target }) => {
    if (key !== 'Enter') return;
    const refusals = await Promise.all(target.value.split(' ').map(move));
    element.lastChild.textContent = refusals.map((refusal) => refusal?.code ?? 'accepted').join(' ');
  };
};`;

const picture = (grid) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 7 6"><rect width="7" height="6" style="fill:#00f"/>${grid
    .flatMap((discs, x) => discs.map((_, y) => `<circle cx="${x + 0.5}" cy="${5.5 - y}" r=".4" style="fill:#f00"/>`))
    .join('')}</svg>`;

const options = z.strictObject({
  gravity: z.boolean().default(true).describe('Discs fall to the bottom'),
  wraps: z.boolean().optional(),
  pace: z.enum(['slow', 'brisk']).default('brisk').meta({ id: 'Pace' }),
  lineLength: z.int().gt(2).max(6).default(4),
  odds: z.number().min(0).max(1).optional(),
  motto: z.string().meta({ title: 'House motto' }),
  blocked: z.array(z.int()).optional().describe('Columns that take no disc'),
});

const site = useSite({
  games: [
    'examples/sealed-bids.ts',
    gameFile('echo', ECHO),
    { ...fourInARow, kind: 'pictured', picture },
    { ...sealedBids, kind: 'pictured-bids', picture: () => picture([]) },
    { ...fourInARow, kind: 'tuned', seats: { min: 2, max: 4 }, schemas: { options } },
    { ...fourInARow, kind: 'loose', schemas: { options: z.record(z.string(), z.int()) } },
  ],
});

const sees = (page, text) => page.getByText(text).first().waitFor();
const cards = (page) => page.getByRole('button', { name: /^Bid / });
const stepBack = (page) => page.getByRole('button', { name: 'Previous move' }).click();
const createdBy = async (page, me) => {
  await page.waitForURL(/#\/game\//);
  return me.api.getGame(page.url().split('/').at(-1));
};

test('two browsers play sealed bids to the end on its own board', async () => {
  const { page: north, game, me, rival } = await site.match({ kind: 'sealed-bids' }, { device: PHONE });
  const south = await site.open(`/play#/game/${game.id}`, { as: rival });
  const hands = [(await me.api.getGame(game)).state.players[0].hand, game.state.players[1].hand];
  await cards(north).first().waitFor();
  expect(await cards(north).allTextContents()).toEqual(hands[0].map(String));
  await expectInView(...(await cards(north).all()));

  for (const prize of [1, 2, 3, 4]) {
    const [first, second] = prize % 2 ? [south, north] : [north, south];
    for (const page of [first, second]) await sees(page, `a prize of ${prize}`);
    await cards(first).first().click();
    await second.locator('.web-board').getByText('?', { exact: true }).waitFor();
    if (prize === 2) for (const [index, page] of [first, second].entries()) await inspect(page, `sealed-bids-${index}`);
    await cards(second).first().click();
  }
  for (const page of [north, south]) await sees(page, 'Sold out');
  const won = (seat) =>
    hands[seat].reduce((sum, card, round) => sum + (card > hands[1 - seat][round] ? round + 1 : 0), 0);
  expect(await me.api.getGame(game)).toMatchObject({
    status: 'finished',
    seats: [{ score: won(0) }, { score: won(1) }],
  });
});

test('an earlier position is shown on the board, and takes no move', async () => {
  const { page, game, me, rival } = await site.match({ kind: 'sealed-bids' });
  for (const { api } of [me, rival]) await api.move(game, (await api.legalMoves(game).all())[0].move);
  await sees(page, 'a prize of 2');
  await stepBack(page);
  await stepBack(page);
  await cards(page).nth(3).click();
  await sees(page, 'This is an earlier position');
  await sees(page, 'a prize of 1');
  expect((await me.api.getGame(game)).moveCount).toBe(2);
});

test('a board is told of refusals, and one that throws gives way to the plain one', async () => {
  const { page, game, rival } = await site.match({ kind: 'echo' }, { expecting: /status of 422|Too many discs/ });
  async function send(moves, outcome) {
    await page.getByLabel('Moves').fill(moves);
    await page.keyboard.press('Enter');
    await page.locator('output', { hasText: outcome }).waitFor();
  }
  await send('9', 'unreadable-move');
  await sees(page, 'A move is a column');
  await send('1 2', 'accepted move-on-its-way');
  await send('3', 'not-your-turn');
  expect(await page.locator('output').evaluate((output) => getComputedStyle(output).color)).toBe('rgb(1, 2, 3)');
  await rival.api.move(game, '1');
  await page.getByRole('heading', { name: 'Your move' }).waitFor();
  await page.getByLabel('Moves').press('Enter');
  await sees(page, 'own board failed');
  await rival.api.move(game, '1');
  await page.getByRole('button', { name: '7', exact: true }).click();
  await sees(page, 'X . X . . . X');
});

test('a board is fetched only when its game is opened, and one that does not load gives way too', async () => {
  const me = await site.signUp('north');
  const game = await me.api.createGame({ kind: 'sealed-bids', seats: [ME, { bot: 1 }] });
  const asked = [];
  const prepare = (page) => page.route(/web-board/, (route) => asked.push(route.request().url()) && route.abort());
  const page = await site.open('/play', { as: me, prepare, expecting: /web.board/ });
  await page.locator(`a[href$="${game.id}"]`).waitFor();
  expect(asked).toEqual([]);
  await page.locator(`a[href$="${game.id}"]`).click();
  await sees(page, 'own board failed');
  await sees(page, `holds ${game.state.players[0].hand}`);
  expect(asked).toEqual([expect.stringContaining('sealed-bids')]);
});

test('a private game without a board shows its picture, now and earlier', async () => {
  const { page } = await site.match({ kind: 'pictured', visibility: 'private' });
  const showsDisc = (isThere) =>
    page.waitForFunction(
      (red) => {
        const canvas = document.querySelector('canvas');
        return canvas?.getContext('2d').getImageData(50, canvas.height - 50, 1, 1).data[0] === red;
      },
      isThere ? 255 : 0,
    );
  await showsDisc(false);
  await page.getByRole('button', { name: '1', exact: true }).click();
  await showsDisc(true);
  await stepBack(page);
  await showsDisc(false);
});

test('a hand shows as text under a picture', async () => {
  const { page, game, me } = await site.match({ kind: 'pictured-bids' }, { device: PHONE });
  await page.getByRole('img', { name: 'The board' }).waitFor();
  await sees(page, `holds ${(await me.api.getGame(game)).state.players[0].hand}`);
  await inspect(page, 'picture');
});

test('the form is drawn from the options schema', async () => {
  const me = await site.signUp('north');
  const page = await site.open('/play#/new/tuned', { as: me, device: PHONE });
  const invalid = () =>
    page.locator('form :is(input, textarea):invalid').evaluateAll((all) => all.map(({ value }) => value));
  await page.getByLabel('Line length').fill('2');
  await page.getByLabel('Columns that take no disc').fill('[1,');
  expect(await invalid()).toEqual(['2', '', '[1,']);
  await page.getByLabel('Line length').fill('3');
  await page.getByLabel('House motto').fill('42');
  await page.getByLabel('Blocked').fill('[1, 2]');
  await page.getByLabel('Gravity').uncheck();
  await page.getByLabel('Odds').fill('0.25');
  await page.getByLabel('Players').selectOption('4');
  await page.getByLabel('Side by side').check();
  expect(await page.getByLabel('Pace').locator('option').allTextContents()).toEqual(['slow', 'brisk']);
  await inspect(page, 'schema-form');
  await page.getByRole('button', { name: 'Start the game' }).click();
  const game = await createdBy(page, me);
  expect(game.options).toEqual({
    gravity: false,
    pace: 'brisk',
    lineLength: 3,
    odds: 0.25,
    motto: '42',
    blocked: [1, 2],
  });
  expect(game.seats).toHaveLength(4);
});

test('options that are not a list of fields are typed as JSON, and the server names what is wrong', async () => {
  const me = await site.signUp('north');
  const page = await site.open('/play#/new/loose', { as: me, expecting: /status of 400/ });
  for (const text of ['{"rows": "six"}', '{"rows": 6}']) {
    await page.getByLabel('Options').fill(text);
    await page.getByRole('button', { name: 'Start the game' }).click();
    if (text.includes('six')) await page.getByRole('alert').getByText('options.rows').waitFor();
  }
  expect((await createdBy(page, me)).options).toEqual({ rows: 6 });
});
