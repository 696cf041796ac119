import { describe, expect, test } from 'vitest';
import { button, sees } from './gestures.ts';
import { inspect } from './inspect.ts';
import { DESKTOP, PHONE, useSite } from './site.ts';

const site = useSite();

describe.each(Object.entries({ desktop: DESKTOP, phone: PHONE }))('on a %s', (_, device) => {
  test('the word pages are reached from the home page, and work', async () => {
    const page = await site.open('/', { device });
    await inspect(page, 'front');

    await page.getByRole('link', { name: 'Score a word' }).click();
    await page.getByRole('textbox').fill('academy');
    await button(page, 'Score it').click();
    await sees(page, '65 points');
    await inspect(page, 'score');

    await page.getByRole('link', { name: 'Rank', exact: true }).click();
    await page.getByRole('textbox').fill('jukebox zax r2d2 qzx');
    await page.getByLabel('Fewest tiles').check();
    await button(page, 'Rank them').click();
    expect(await page.locator('.winner [role=img]').getAttribute('aria-label')).toMatch(/^QZX/);
    await inspect(page, 'rank');

    await page.getByRole('link', { name: 'Find', exact: true }).click();
    await page.getByLabel('Rack').fill('aeinrs?');
    await button(page, 'Find words').click();
    await sees(page, 'RETINAS 56');
    await inspect(page, 'finder');
  });
});

test('a word is scored with JavaScript off', async () => {
  const page = await site.open('/score', { device: { javaScriptEnabled: false } });
  await page.getByRole('textbox').fill('café');
  await page.keyboard.press('Enter');
  expect(await page.locator('.total').innerText()).toMatch(/^9\s+points/);
});

test('the reference is browsed by its index', async () => {
  const page = await site.open('/docs', { device: PHONE });
  await page.locator('summary', { hasText: 'Games' }).click();
  await inspect(page, 'reference');
  await page.getByRole('link', { name: 'POST /games/{id}/moves' }).click();
  expect(await page.locator(':target h3').innerText()).toBe('Make a move');
});
