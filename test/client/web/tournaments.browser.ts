import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, confirm, notice, sees, seesHeading } from './gestures.ts';
import { inspect } from './inspect.ts';
import { PHONE, useSite } from './site.ts';

const site = useSite();
const PATIENTLY = { timeout: 20_000 };
const CLOCK = { initialSeconds: 600, incrementSeconds: 0 };
/** A round's games are created a moment after it is paired. */
const NOT_YET = /status of 404/;

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });

/** Presses a button, makes these choices in its dialog, and sends them. */
async function answer(page: Page, name: string, choices: Record<string, string>): Promise<void> {
  await button(page, name).click();
  const dialog = page.getByRole('dialog');
  for (const [label, choice] of Object.entries(choices)) await dialog.getByLabel(label).selectOption({ label: choice });
  await button(dialog, name).click();
}

async function downloaded(page: Page, name: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path(), 'utf8');
}

test('a director runs an event, a player finds their game, and a visitor follows the cross-table', async () => {
  const [director, ann, ...others] = await Promise.all(
    ['director', 'Ann', 'Bob', 'Cat', 'Dan <b>', 'Eve'].map(site.signUp),
  );
  const page = await site.open('/play', { as: director, expecting: NOT_YET });
  await link(page, 'Tournaments').click();
  await link(page, 'Run a tournament').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Club night');
  await page.getByLabel('Game').selectOption('Chess');
  await page.getByLabel('Clock').selectOption('25 minutes');
  await page.getByLabel('Public').check();
  await inspect(page, 'new-tournament');
  await button(page, 'Create the tournament').click();
  const address = await page.getByLabel('Link to enter and to watch').inputValue();
  const id = address.split('/').at(-1)!;

  for (const { api } of others) await api.enterTournament(id);
  const player = await site.open('/play#/tournaments', { as: ann, device: PHONE, expecting: NOT_YET });
  await link(player, /Club night/).waitFor();
  await inspect(player, 'tournaments');
  await link(player, /Club night/).tap();
  await button(player, 'Enter').tap();
  await sees(player, 'You are entered');

  await sees(page, '5 players');
  await answer(page, 'Give a bye', { Player: '5. Eve', Round: '1' });
  await sees(page, 'Out of round 1, for ½');
  await inspect(page, 'tournament-entries');
  await button(page, 'Pair round 1').click();
  const visitor = await site.open(address);
  await link(player, 'Play Cat on board 1').tap();
  await seesHeading(player, 'Your move');

  await link(page, /Ann – Cat/).click();
  await answer(page, 'Adjudicate', { Result: 'Ann wins' });
  await sees(player, "By the director's ruling");
  await link(visitor, 'Beat Cat, as White').waitFor();
  await link(visitor, 'Playing Bob, as White').waitFor();
  await link(page, 'Tournament: round 1, board 1').click();
  await sees(page, 'Waiting for 1 game');
  await inspect(page, 'tournament-running');

  await answer(page, 'Remove a player', { Player: '3. Cat' });
  await sees(page, '4 players');
  await button(page, 'Settings').click();
  await page.getByLabel('Rounds').fill('2');
  await page.getByLabel('Advance automatically').check();
  await button(page, 'Save').click();
  await seesHeading(page, 'Round 1 of 2');
  await link(page, /Dan <b> – Bob/).click();
  await confirm(page, 'Annul');
  await seesHeading(page, 'Annulled');
  await page.goBack();

  await seesHeading(page, 'Round 2 of 2');
  for (const { game } of (await director.api.getRound(id, 2)).games) {
    await expect.poll(() => director.api.act(game!, 'adjudicate', { winners: [] }), PATIENTLY).toBeDefined();
  }
  await sees(visitor, 'Ann won.');
  await visitor.getByLabel('Round', { exact: true }).selectOption('Round 1');
  await sees(visitor, '1–0');
  await visitor.getByRole('table').evaluate((table) => table.scrollIntoView());
  await inspect(visitor, 'tournament-finished');
  expect(await downloaded(visitor, 'Download TRF')).toMatch(/^001 {4}1 +Ann .* 1\.5 /m);
  expect(await downloaded(visitor, 'Download PGN')).toContain('[Event "Club night"]');
});

test('a director stops the clocks, adds time and calls the event off, and a player withdraws', async () => {
  const [director, ann, bob] = await Promise.all(['director', 'Ann', 'Bob'].map(site.signUp));
  const event = await director.api.createTournament({
    name: 'Match',
    kind: 'chess',
    system: 'round-robin',
    cycles: 2,
    clock: CLOCK,
  });
  for (const { api } of [ann, bob]) await api.enterTournament(event);
  await director.api.pairRound(event, 1);
  const page = await site.open(`/play#/tournament/${event.id}`, { as: director, expecting: NOT_YET });
  await link(page, /Ann – Bob/).click();
  await answer(page, 'Pause', { 'For up to': '1 hour' });
  await sees(page, 'The clocks are paused until');
  const clocks = page.getByRole('timer');
  const stopped = await clocks.first().textContent();
  await answer(page, 'Add time', { To: 'Bob', 'How much': '5 minutes' });
  await notice(page, 'Bob got more time').waitFor();
  await inspect(page, 'directing');
  expect(await clocks.allTextContents()).toEqual([stopped, '15:00']);
  await button(page, 'Resume').click();
  await expect.poll(() => clocks.first().textContent(), PATIENTLY).not.toBe(stopped);

  const player = await site.open(`/play#/tournament/${event.id}`, { as: bob });
  await confirm(player, 'Withdraw');
  await button(player, 'Enter again').waitFor();
  await page.goBack();
  await confirm(page, 'Call it off');
  await seesHeading(player, 'Cancelled');
  await link(page, /Ann – Bob.*No result/).waitFor();
});

test('a director finishes a Swiss that cannot be paired again', async () => {
  const [director, ann, bob] = await Promise.all(['director', 'Ann', 'Bob'].map(site.signUp));
  const event = await director.api.createTournament({ name: 'Few', kind: 'chess', system: 'swiss', rounds: 5 });
  for (const { api } of [ann, bob]) await api.enterTournament(event);
  const [{ game }] = (await director.api.pairRound(event, 1)).games;
  await expect.poll(() => bob.api.act(game!, 'resign'), PATIENTLY).toBeDefined();
  const page = await site.open(`/play#/tournament/${event.id}`, { as: director, expecting: /status of 422/ });
  await button(page, 'Pair round 2').click();
  await sees(page, 'Round 2 cannot be paired');
  await inspect(page, 'tournament-unpairable');
  await confirm(page, 'Finish here');
  await sees(page, 'Ann won.');
});

test('outside a tournament, a player gives time once a move', async () => {
  const { page } = await site.match({ kind: 'chess', clock: CLOCK });
  await answer(page, 'Give time', { 'How much': '1 minute' });
  await sees(page, '11:00');
  expect(await page.getByRole('button', { name: /Give time|Adjudicate|Pause/ }).count()).toBe(0);
});
