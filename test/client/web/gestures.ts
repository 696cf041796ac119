import type { Locator, Page } from 'playwright-core';

const FINGER_REST_MS = 200;

export const button = (page: Page | Locator, name: string): Locator => page.getByRole('button', { name, exact: true });

/** A cell of a board or rack, by how its label begins. */
export const cell = (page: Page, grid: string, label: string): Locator =>
  page.locator(`[aria-label="${grid}"] > :is([aria-label="${label}"], [aria-label^="${label},"])`).first();

export const sees = (page: Page, text: string | RegExp): Promise<void> => page.getByText(text).first().waitFor();

export const seesHeading = (page: Page, name: string): Promise<void> =>
  page.getByRole('heading', { name, exact: true }).waitFor();

export const square = (page: Page, name: string): Locator => cell(page, 'Chess board', name);

export async function movePiece(page: Page, from: string, to: string): Promise<void> {
  await square(page, from).click();
  await square(page, to).click();
}

export const notice = (page: Page, text: string | RegExp = /./): Locator =>
  page.getByRole('region', { name: 'Notices' }).getByText(text).first();

export async function confirm(page: Page, name: string): Promise<void> {
  await button(page, name).click();
  await button(page.getByRole('dialog'), name).click();
}

export async function pressKeys(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

export async function tabTo(page: Page, target: Locator): Promise<void> {
  for (let stops = 0; stops < 30; stops++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`The Tab key does not reach ${target}`);
}

async function centreOf(target: Locator): Promise<{ x: number; y: number }> {
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

export async function dragByFinger(from: Locator, to: Locator): Promise<void> {
  const page = from.page();
  const screen = await page.context().newCDPSession(page);
  const [start, end] = [await centreOf(from), await centreOf(to)];
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [end] });
  // A finger lifted at speed is a fling, and Chromium spends the next tap on stopping it.
  await page.waitForTimeout(FINGER_REST_MS);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}
