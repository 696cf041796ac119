import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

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

/** Checks a screen's accessibility in dark and light, and that it fits its width. `SCREENSHOTS=DIR` keeps pictures. */
export async function inspect(page: Page, screen: string): Promise<void> {
  const { width } = page.viewportSize()!;
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  for (const scheme of ['dark', 'light'] as const) {
    expect.soft(await graveFindings(page, scheme), `${screen} in ${scheme}`).toEqual([]);
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${folder}/${screen}-${width}-${scheme}.png` });
  }
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), screen).toBeLessThanOrEqual(width);
}
