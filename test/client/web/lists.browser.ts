import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button } from './gestures.ts';
import { inspect } from './inspect.ts';
import { ME, type Member, PHONE, useSite } from './site.ts';

const site = useSite();

const list = (page: Page, name: string) => page.getByRole('region', { name });

/** Gives the rows of a list, once it has been asked for all that it has. */
async function allOf(listing: Locator, count: number): Promise<string[]> {
  const rows = listing.getByRole('listitem');
  await rows.first().waitFor();
  for (let shown = await rows.count(); shown < count; shown = await rows.count()) {
    await button(listing, 'Show more').click();
    await rows.nth(shown).waitFor();
  }
  await button(listing, 'Show more').waitFor({ state: 'detached' });
  return rows.allInnerTexts();
}

async function beat(winner: Member, loser: Member): Promise<void> {
  const game = await winner.api.createGame({ kind: 'chess', seats: [ME, { player: loser.id }], rated: true });
  await loser.api.join(game);
  await winner.api.move(game, 'e4');
  await loser.api.move(game, 'e5');
  await loser.api.act(game, 'resign');
  for await (const _ of winner.api.watch(game, { pollMs: 50 }));
}

test('finished games all show, last ended first and dated, with aborted and declined ones', async () => {
  const [me, rival] = [await site.signUp('north'), await site.signUp('south')];
  const oldest = await me.api.createGame({ kind: 'chess', seats: [ME, { player: rival.id }] });
  for (let count = 0; count < 104; count++) {
    await me.api.act(await me.api.createGame({ kind: 'shortcut', seats: [ME] }), 'abort');
  }
  await rival.api.act(oldest, 'decline');
  const listed = async () => (await me.api.myGames({ over: true }).all()).length;
  await expect.poll(listed, { timeout: 30_000 }).toBe(105);

  const page = await site.open('/play', { as: me });
  const rows = await allOf(list(page, 'Finished'), 105);
  expect(rows).toHaveLength(105);
  expect(rows[0]).toMatch(/Chess with south.*\d{4}.*The invitation was declined/s);
});

test('the lobby goes on past its first page, and gives the terms', async () => {
  const [me, host] = [await site.signUp('north'), await site.signUp('host')];
  const offer = { kind: 'crossword', seats: [ME, { open: true }], visibility: 'public' } as const;
  for (let count = 0; count < 52; count++) {
    await host.api.createGame({ ...offer, options: { tiles: 'de', challenge: 'double' } });
  }
  const page = await site.open('/play', { as: me, device: PHONE });
  const rows = await allOf(list(page, 'Lobby'), 52);
  expect(rows).toHaveLength(52);
  expect(rows[51]).toContain('German tiles, English words · Double challenges');
});

test('the leaderboard goes on past ten and keeps up, and the game that runs out first leads', async () => {
  const me = await site.signUp('north');
  for (let count = 0; count < 5; count++) await beat(await site.signUp('winner'), await site.signUp('loser'));
  for (const perMoveSeconds of [86_400, 1800, 3 * 86_400]) {
    await me.api.createGame({ kind: 'chess', seats: [ME, { bot: 1 }], clock: { perMoveSeconds } });
  }
  const page = await site.open('/play', { as: me, device: PHONE, prepare: (blank) => blank.clock.install() });
  await list(page, 'Leaderboard').getByRole('listitem').nth(9).waitFor();
  await beat(await site.signUp('winner'), await site.signUp('loser'));
  await expect.poll(() => me.api.leaderboard('chess').all(), { timeout: 30_000 }).toHaveLength(12);
  await page.clock.fastForward(15_000);
  expect(await allOf(list(page, 'Leaderboard'), 12)).toHaveLength(12);

  const timers = list(page, 'Your games').getByRole('timer');
  await timers.nth(2).waitFor();
  expect((await timers.allInnerTexts()).join()).toMatch(/^\d\d:\d\d,23h \d+m,2d 23h$/);
  expect(await list(page, 'Your games').locator('.low').count()).toBe(1);
  await list(page, 'Your games').scrollIntoViewIfNeeded();
  await inspect(page, 'lists');
});
