import type { Locator, Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { bagWith } from './bag.ts';
import { button, cell, confirm, dragByFinger, pressKeys, sees, seesHeading } from './gestures.ts';
import { expectInView, inspect } from './inspect.ts';
import { DESKTOP, LANDSCAPE, ME, PHONE, useSite } from './site.ts';

const site = useSite();
const square = (page: Page, name: string) => cell(page, 'Crossword board', name);
const held = (page: Page, tile: string) => cell(page, 'Rack', tile);
const backOut = (page: Page) => button(page, 'Show the whole board');
const widthOf = async (target: Locator) => (await target.boundingBox())!.width;
const gameOn = (page: Page) => page.url().split('/').at(-1)!;

const LARGE = { layout: 'large', rackSize: 9, bingoBonus: 75, bag: bagWith('QUESTIONA' + 'JUMBLE?RS') } as const;
const OVERTIME = { initialSeconds: 1500, incrementSeconds: 0, overtimeSeconds: 600 };

describe.each(Object.entries({ upright: PHONE, 'on its side': LANDSCAPE }))('on a phone %s', (_, device) => {
  test('the large board closes in on the word being laid, and shows it all for each move', async () => {
    const options = { ...LARGE, challenge: 'double' } as const;
    const { page, game, me, rival } = await site.match({ kind: 'crossword', options, clock: OVERTIME }, { device });
    await expectInView(square(page, 'A1'), square(page, 'U21'), held(page, 'A'), button(page, 'Play'));
    expect(await widthOf(held(page, 'A'))).toBeGreaterThan(28);

    // A second tap in the same place finds the same square, now large enough for a finger.
    const { x, y, width, height } = (await square(page, 'K11').boundingBox())!;
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await backOut(page).waitFor();
    expect(await widthOf(square(page, 'K11'))).toBeGreaterThan(28);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await square(page, 'K11, double word, writing down').waitFor();
    for (const tile of 'QUESTION') await held(page, tile).tap();
    await sees(page, /^QUESTION for \d+ points$/);
    await expectInView(square(page, 'K18'), square(page, 'K19'), button(page, 'Play'));
    if (device === PHONE) await inspect(page, 'large-zoomed');
    await button(page, 'Play').tap();
    await seesHeading(page, 'south to move');
    await rival.api.move(game, '12J JUMBLErS');
    await sees(page, 'south plays JUMBLERS');
    await expectInView(square(page, 'A1'), square(page, 'U21'));
    if (device === PHONE) await inspect(page, 'large-whole');

    await dragByFinger(held(page, 'A'), square(page, 'L15'));
    await backOut(page).waitFor();
    await expectInView(square(page, 'L15, A'));
    const before = (await square(page, 'L15').boundingBox())!;
    await dragByFinger(square(page, 'H14'), square(page, 'L14'));
    await expect.poll(async () => (await square(page, 'L15').boundingBox())!.x).toBeGreaterThan(before.x + 50);
    await backOut(page).tap();
    await expectInView(square(page, 'A1'), square(page, 'U21'));
    await button(page, 'Play').tap();
    await seesHeading(page, 'south to move');
    expect((await me.api.getGame(game)).lastMove?.move).toBe('15K TA');
  });
});

test('keys reach the far corner of the large board, magnified only where it is small', async () => {
  const { page } = await site.match({ kind: 'crossword', options: LARGE }, { device: DESKTOP });
  await square(page, 'K11').click();
  await pressKeys(page, 'e q u a t i o n s');
  await sees(page, /^EQUATIONS for \d+ points, with the bonus of 75$/);
  expect(await backOut(page).count()).toBe(0);
  await inspect(page, 'large-bonus');

  await page.setViewportSize(PHONE.viewport);
  await pressKeys(page, `Escape End ${'ArrowDown '.repeat(10)}ArrowLeft a`);
  await square(page, 'U21, quadruple word, writing across').waitFor();
  await backOut(page).waitFor();
  await pressKeys(page, 't');
  await expectInView(square(page, 'T21, A'), square(page, 'U21, T'));
  await pressKeys(page, 'Home');
  await expectInView(square(page, 'A21'));
});

test('a small board has its own squares, points, rack and exchange rule', async () => {
  const { page } = await site.match(
    {
      kind: 'crossword',
      options: {
        layout: ['T...T', '.d.d.', '....q', '.t.D.', 'Q...Q'],
        distribution: { A: { count: 6, points: 2 }, C: { count: 3, points: 12 }, T: { count: 6, points: 7 } },
        bag: 'CATAT' + 'CATAT' + 'CATAT',
        rackSize: 5,
        hints: false,
      },
    },
    { device: PHONE },
  );
  await sees(page, 'Custom 5×5 board · Custom tiles · Racks of 5 · No hints');
  await square(page, 'E3, quadruple letter').waitFor();
  expect(await square(page, 'C3').locator('i').getAttribute('data-name')).toBe('★');
  expect(await button(page, 'Hint').count()).toBe(0);
  expect(await button(page, 'Exchange').isEnabled()).toBe(true);
  await square(page, 'C3').tap();
  for (const tile of ['C, 12 points', 'A, 2 points', 'T, 7 points']) await held(page, tile).tap();
  await sees(page, 'CAT for 42 points');
  await inspect(page, 'small-board');
});

test('the unseen tiles are counted, and give nothing away on a shared device', async () => {
  const as = await site.signUp('tracker');
  const options = { bag: bagWith('QUIZ?AE' + 'JXKEEEE') };
  const { id } = await as.api.createGame({ kind: 'crossword', seats: [ME, ME], options });
  const page = await site.open(`/play#/game/${id}`, { as, device: PHONE });
  await button(page, '86 in bag').tap();
  await sees(page, '86 in the bag and 7 on racks: 38 vowels, 54 consonants and 1 blank');
  const countOf = (name: string) => page.locator(`.unseen [aria-label^="${name}"] + b`).textContent();
  expect(await Promise.all(['Q,', 'J,', 'E,', 'Blank'].map(countOf))).toEqual(['0', '1', '11', '1']);
  await expectInView(page.getByRole('dialog'));
  await inspect(page, 'unseen');
  await button(page, 'Close').tap();

  await confirm(page, 'Pass');
  await button(page, 'Show the tiles of Player 2').waitFor();
  await button(page, '86 in bag').tap();
  await sees(page, '86 in the bag and 14 on racks: 42 vowels, 56 consonants and 2 blanks');
});

test('the form starts a large solo game with house rules', async () => {
  const as = await site.signUp('soloist');
  const page = await site.open('/play#/new/crossword', { as, device: PHONE });
  expect(await page.getByLabel('Players').inputValue()).toBe('2');
  await page.getByLabel('Challenges').selectOption('double');
  await page.getByLabel('Nobody').check();
  await page.getByLabel('Clock').selectOption('25 minutes, overtime 10 minutes');
  await sees(page, 'costs 10 points');
  await page.getByRole('combobox', { name: 'Board' }).selectOption('large');
  await page.getByText('Rack, bonus and hints').tap();
  await page.getByLabel('Rack size').selectOption('9');
  await page.getByLabel('Bonus for a full rack').selectOption('75');
  await page.getByLabel('Hints').selectOption('None');
  await button(page, 'Start the game').scrollIntoViewIfNeeded();
  await inspect(page, 'new-large');
  await button(page, 'Start the game').tap();
  await sees(page, 'Large board · 200 tiles · Racks of 9 · Bonus of 75 · No hints · English tiles and words · Solo');
  await expectInView(button(page, '191 in bag'), button(page, 'Play'));
  expect(await as.api.getGame(gameOn(page))).toMatchObject({
    clock: OVERTIME,
    mySeats: [0],
    options: { layout: 'large', distribution: 'large', rackSize: 9, bingoBonus: 75, hints: false, challenge: 'void' },
  });
  for (let turn = 1; turn <= 3; turn++) {
    await confirm(page, 'Pass');
    await page
      .getByRole('button', { name: 'pass', exact: true })
      .nth(turn - 1)
      .waitFor();
  }
  await seesHeading(page, 'Game over');
  await inspect(page, 'solo-over');

  await page.goto('/play#/new/chess');
  expect(await page.getByLabel('Clock').textContent()).not.toContain('overtime');
});

test('a rated game for three is offered in the lobby with its rules', async () => {
  const page = await site.open('/play#/new/crossword', { as: await site.signUp('host') });
  await page.getByLabel('Anyone').check();
  await page.getByLabel('Players').selectOption('3');
  await page.getByRole('combobox', { name: 'Board' }).selectOption('large');
  await page.getByRole('combobox', { name: 'Tiles' }).selectOption('French');
  await sees(page, 'French has no large set');
  await page.getByLabel('Rated').check();
  await inspect(page, 'new-rated');
  await button(page, 'Start the game').click();
  await seesHeading(page, 'Waiting for players');
  const lobby = await site.open('/play', { as: await site.signUp('guest'), device: PHONE });
  await sees(lobby, '3 players · No clock · Rated · Large board · French tiles');
  await inspect(lobby, 'lobby-rules');
});

test('a clock runs on below zero, and the overtime is booked apart from the tiles', async () => {
  const clock = { ...OVERTIME, initialSeconds: 1 };
  const options = { bag: bagWith('AAAEEEI' + 'QZAAEEI') };
  const { page, game, me, rival } = await site.match({ kind: 'crossword', options, clock }, { device: PHONE });
  await page
    .getByTitle('Overtime')
    .getByText(/^−0:\d\d$/)
    .waitFor();
  await inspect(page, 'overtime');
  for (let round = 0; round < 3; round++) for (const { api } of [me, rival]) await api.move(game, 'pass');
  await sees(page, 'north: AAAEEEI left, −7');
  await sees(page, 'north: overtime, −10');
  expect(await page.locator('.seats .score').first().textContent()).toBe('-17');
  await inspect(page, 'overtime-over');
});
