import axe from 'axe-core';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { DEVICES } from './site.ts';

const SCHEMES = ['dark', 'light'] as const;

/** Only colours differ in the dark, so only these rules need to run twice. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

async function graveFindings(page: Page, colorScheme: 'light' | 'dark'): Promise<string[]> {
  await page.emulateMedia({ colorScheme });
  const options = {
    preload: false,
    resultTypes: ['violations'],
    ...(colorScheme === 'dark' && { runOnly: COLOUR_RULES }),
  };
  const violations = await page.evaluate<axe.Result[]>(
    `axe.run(${JSON.stringify(options)}).then((all) => all.violations)`,
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}

/** Checks that each is wholly in the window, and that nothing lies over its middle. */
export async function expectInView(...targets: Locator[]): Promise<void> {
  for (const target of targets) {
    const isInView = await target.evaluate((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const isUncovered = element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
      return isUncovered && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    });
    expect.soft(isInView, `${target} is in view`).toBe(true);
  }
}

/**
 * Checks a screen's accessibility in dark and light, and that it fits the width of each device. `SCREENSHOTS=DIR`
 * keeps a picture of each.
 */
export async function inspect(page: Page, screen: string): Promise<void> {
  const own = page.viewportSize()!;
  const folder = process.env.SCREENSHOTS;
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  for (const scheme of SCHEMES) expect.soft(await graveFindings(page, scheme), `${screen} in ${scheme}`).toEqual([]);

  const others = DEVICES.map(([, { viewport }]) => viewport).filter(({ width }) => width !== own.width);
  for (const size of [...others, own]) {
    await page.setViewportSize(size);
    expect
      .soft(await page.evaluate(() => document.documentElement.scrollWidth), screen)
      .toBeLessThanOrEqual(size.width);
    for (const colorScheme of folder ? SCHEMES : []) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({ path: `${folder}/${screen}-${size.width}-${colorScheme}.png` });
    }
  }
}
