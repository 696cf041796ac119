import { describe, expect, test } from 'vitest';
import { bagWith } from './bag.ts';
import { button, cell, movePiece, notice, pressKeys, sees, seesHeading, square } from './gestures.ts';
import { expectInView, inspect } from './inspect.ts';
import { DEVICES, ME, PHONE, useSite } from './site.ts';

const site = useSite();

const LONG_NAME = 'W'.repeat(64);
const clock = { initialSeconds: 1500, incrementSeconds: 5 };

describe.each(DEVICES)('on a %s', (_, device) => {
  test('chess fits the window, with its refusals and offers', async () => {
    const { page, game, rival } = await site.match({ kind: 'chess', clock }, { device });
    await expectInView(
      page.locator('.board'),
      page.locator('.seats'),
      page.getByRole('heading', { name: 'Your move' }),
    );
    await movePiece(page, 'f1', 'c4');
    await expectInView(notice(page, 'is invalid'));
    await movePiece(page, 'e2', 'e4');
    await seesHeading(page, 'south to move');
    await rival.api.act(game, 'offer-draw');
    await expectInView(button(page, 'Accept'), button(page, 'Decline'), square(page, 'a8'), square(page, 'h8'));
    if (device === PHONE) await inspect(page, 'offer');
    await button(page, 'Accept').click();
    await sees(page, 'By agreement');
  });

  test('a crossword fits the window, with points that can be read', async () => {
    const options = { bag: bagWith('QUIZETA' + 'JUMBO?E'), challenge: 'double' } as const;
    const { page, game, me, rival } = await site.match({ kind: 'crossword', clock, options }, { device });
    await me.api.move(game, '8G QUIZ');
    await rival.api.move(game, 'H7 JUMBOs');
    await sees(page, 'south plays JUMBOS');
    await cell(page, 'Crossword board', 'G10').click();
    await pressKeys(page, 'a b e t');
    await sees(page, /^ABET for/);
    const parts = ['.board', '.seats', '.tray', '.preview'].map((part) => page.locator(part));
    await expectInView(...parts, button(page, 'Play'), button(page, 'Hint'), button(page, 'Challenge'));
    const points = page.locator('.squares sub').first();
    expect(await points.evaluate((each) => Number.parseFloat(getComputedStyle(each).fontSize))).toBeGreaterThanOrEqual(
      9,
    );
    if (device === PHONE) await inspect(page, 'laid');
  });
});

test('the longest name overflows nowhere', async () => {
  const [me, rival] = [await site.signUp(LONG_NAME), await site.signUp(LONG_NAME.replaceAll('W', 'M'))];
  const game = await rival.api.createGame({ kind: 'crossword', clock, seats: [ME, { player: me.id }] });
  await me.api.join(game);
  await rival.api.move(game, 'pass');
  await me.api.move(game, 'pass');
  const page = await site.open('/play', { as: me, device: PHONE });
  await sees(page, 'Crossword with M');
  await inspect(page, 'long-home');
  await page.getByText('Crossword with M').click();
  await rival.api.act(game, 'offer-draw');
  await expectInView(button(page, 'Accept'));
  await inspect(page, 'long-game');
  await page.goto('/play#/account');
  await seesHeading(page, LONG_NAME);
  await inspect(page, 'long-account');
});
