import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { Game } from '../../../shared/games/game.ts';
import { accept } from '../../../shared/verdict.ts';
import { button, notice, sees, seesHeading } from './gestures.ts';
import { inspect } from './inspect.ts';
import { ME, PHONE, useSite } from './site.ts';

type Numbers = readonly (number | null)[];
const waiting = (numbers: Numbers) => numbers.flatMap((number, seat) => (number === null ? [seat] : []));

/** All name a number at once, and the highest wins. */
const highest: Game<Numbers, { seat: number; number: number }> = {
  kind: 'highest',
  seats: { min: 2, max: 4 },
  start: (_, seats) => Array(seats).fill(null),
  toMove: waiting,
  turn: (numbers) => waiting(numbers)[0] ?? 0,
  scores: (numbers) => numbers.map(Number),
  legalMoves: () => ['1', '2', '3'].map((move) => ({ move })),
  judge: (_, text, { seat = 0 }) => accept({ seat, number: Number(text) }),
  apply: (numbers, { seat, number }) => numbers.with(seat, number),
  result: (numbers) =>
    numbers.includes(null) ? null : { winners: [numbers.indexOf(Math.max(...numbers.map(Number)))], reason: 'number' },
  view: (numbers) => ({ numbers }),
  describe: ({ move: { number } }) => ({ move: `${number}`, message: `${number} is named` }),
  board: (numbers) => numbers.map((number) => number ?? '?').join(' '),
};

const site = useSite({ games: [highest] });
const seatsToMove = (page: Page) => page.locator('.seats [aria-current="true"] bdi').allTextContents();

/** A rated game, in which the page's player will have the last seat. */
async function table() {
  const [west, north, me] = [await site.signUp('west'), await site.signUp('north'), await site.signUp('east')];
  const game = await west.api.createGame({
    kind: 'highest',
    seats: [ME, { player: north.id }, { player: me.id }],
    clock: { perMoveSeconds: 600 },
    rated: true,
  });
  await me.api.join(game);
  return { game, west, north, me };
}

test('several seats are to move, each on its own clock, and the end gives scores and places', async () => {
  const { game, west, north, me } = await table();
  await north.api.join(game);
  const page = await site.open(`/play#/game/${game.id}`, { as: me, device: PHONE });
  await seesHeading(page, 'Your move');
  await expect.poll(() => page.title()).toContain('Your move');
  expect(await seatsToMove(page)).toEqual(['west', 'north', 'east']);
  for (const clock of await page.getByRole('timer').all()) await clock.getByText(/^9:/).waitFor();
  await inspect(page, 'at-once');

  await button(page, '2').tap();
  await seesHeading(page, 'west and north to move');
  expect(await page.getByRole('timer').last().textContent()).toBe('10:00');
  await north.api.move(game, '3');
  await west.api.move(game, '1');
  await sees(page, '1st north · 2nd east · 3rd west');
  await sees(page, /^1st · \+\d+$/);
  expect(await page.locator('.seats .score').allTextContents()).toEqual(['1', '3', '2']);
  await inspect(page, 'places');
});

test('the first screen counts a turn that is shared, and the others’ moves do not call again', async () => {
  const { game, west, north, me } = await table();
  const page = await site.open('/play', { as: me });
  await sees(page, 'Waiting for players');
  await north.api.join(game);
  await notice(page, 'Your move · Highest with west and north').waitFor();
  await expect.poll(() => page.title()).toContain('(1) Your move');

  await page.getByRole('region', { name: 'Notices' }).getByRole('button', { name: 'Dismiss' }).click();
  const reading = page.waitForResponse((reply) => reply.url().endsWith(`/v1/games/${game.id}`));
  await west.api.move(game, '1');
  await (await reading).finished();
  await me.api.move(game, '2');
  await sees(page, 'north to move');
  expect(await notice(page, 'Your move').count()).toBe(0);
});

test('a move on its way is not overtaken by another seat’s', async () => {
  const { game, west, north, me } = await table();
  await north.api.join(game);
  const page = await site.open(`/play#/game/${game.id}`, { as: me });
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(/\/moves$/, (route) => released.then(() => route.continue()));
  await button(page, '2').click();
  await west.api.move(game, '1');
  await expect.poll(() => seatsToMove(page)).toEqual(['north', 'east']);
  await seesHeading(page, 'Sending…');
  release();
  await seesHeading(page, 'north to move');
});
