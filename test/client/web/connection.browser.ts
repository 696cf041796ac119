import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { bagWith } from './bag.ts';
import { button, cell, movePiece, notice, pressKeys, sees, seesHeading, square } from './gestures.ts';
import { expectInView, inspect } from './inspect.ts';
import { DEVICES, LANDSCAPE, ME, PHONE, useSite } from './site.ts';

const site = useSite();

const MOVES = /^POST .*\/moves$/;
const PATIENTLY = { timeout: 30_000 };

const allIsWell = (page: Page) => notice(page).waitFor({ state: 'detached' });
const withClock = (page: Page) => page.clock.install();

test.each(DEVICES)('on a %s, a move made during an outage is kept, told of, and played once', async (_, device) => {
  const network = await site.network();
  const { page, game, me, rival } = await site.match({ kind: 'chess' }, { network, device, prepare: withClock });
  network.fail('drop');
  await notice(page, 'Reconnecting…').waitFor();
  await movePiece(page, 'e2', 'e4');
  await notice(page, 'Your move is kept').waitFor();
  await page.clock.fastForward(20_000);
  await seesHeading(page, 'Sending…');
  await expectInView(notice(page), square(page, 'e4, White Pawn'));
  if (device === PHONE) await inspect(page, 'outage');

  network.mend();
  await seesHeading(page, 'south to move');
  await allIsWell(page);
  await rival.api.move(game, 'e5');
  await square(page, 'e5, Black Pawn').waitFor();
  expect((await me.api.moves(game).all()).map(({ san }) => san)).toEqual(['e4', 'e5']);
});

test('while a move hangs no second one is taken, and it is sent again', async () => {
  const network = await site.network();
  const { page, game, me } = await site.match({ kind: 'chess' }, { network, prepare: withClock });
  network.fail('hang', MOVES);
  await movePiece(page, 'e2', 'e4');
  await notice(page, /your move/i).waitFor();
  await movePiece(page, 'd2', 'd4');
  expect(await page.getByRole('button', { name: 'premove' }).count()).toBe(0);
  network.mend();
  await page.clock.fastForward(10_000);
  await seesHeading(page, 'south to move');
  expect((await me.api.moves(game).all()).map(({ san }) => san)).toEqual(['e4']);
});

test('a move whose reply is lost is played once, and does not hold up the next', async () => {
  const network = await site.network();
  const { page, game, me, rival } = await site.match({ kind: 'chess' }, { network });
  network.fail('drop reply', MOVES);
  await movePiece(page, 'e2', 'e4');
  await seesHeading(page, 'south to move');
  await rival.api.move(game, 'e5');
  await seesHeading(page, 'Your move');
  await movePiece(page, 'g1', 'f3');
  await seesHeading(page, 'south to move');
  network.mend();
  await allIsWell(page);
  expect((await me.api.moves(game).all()).map(({ san }) => san)).toEqual(['e4', 'e5', 'Nf3']);
});

test('an unsent move outlives a reload, and one that the game has passed by is reported', async () => {
  const network = await site.network();
  const { page, game, rival } = await site.match({ kind: 'chess' }, { network, expecting: /status of 409 / });
  network.fail('drop', MOVES);
  await movePiece(page, 'e2', 'e4');
  await page.reload();
  await seesHeading(page, 'Sending…');
  network.mend();
  await seesHeading(page, 'south to move');

  await rival.api.move(game, 'e5');
  await seesHeading(page, 'Your move');
  network.fail('drop', MOVES);
  await movePiece(page, 'g1', 'f3');
  await rival.api.act(game, 'resign');
  network.mend();
  await notice(page, 'your move was not played').waitFor();
  await square(page, 'g1, White Knight').waitFor();
});

test('reads that fail are tried again, from the first to the legal moves', async () => {
  const network = await site.network();
  const as = await site.signUp('reader');
  const { id } = await as.api.createGame({ kind: 'chess', seats: [ME, ME] });
  network.fail('drop', /\/v1\//);
  const page = await site.open(`/play#/game/${id}`, { as, network, device: PHONE });
  await notice(page, 'Reconnecting…').waitFor();
  network.mend();
  network.fail('drop', /legal-moves/);
  await square(page, 'e2').click();
  await notice(page, 'Reconnecting…').waitFor();
  network.mend();
  await square(page, 'e4, legal move').waitFor();
  await allIsWell(page);
});

test('with no socket, a move and a declined draw still arrive', async () => {
  const network = await site.network();
  network.fail('drop', /SOCKET/);
  const { page, game, rival } = await site.match({ kind: 'chess' }, { network });
  await movePiece(page, 'e2', 'e4');
  await button(page, 'Offer a draw').click();
  await sees(page, 'north offers a draw');
  await rival.api.act(game, 'decline-draw');
  await notice(page, 'The draw was declined').waitFor();
});

test('a creation whose reply is lost makes one game, even if it is asked for again after a reload', async () => {
  const network = await site.network();
  const as = await site.signUp('maker');
  const page = await site.open('/play#/new/chess', { as, network });
  network.fail('drop reply', /^POST \/v1\/games$/);
  await button(page, 'Start the game').click();
  await notice(page, 'Reconnecting…').waitFor();
  await page.reload();
  network.mend();
  await button(page, 'Start the game').click();
  await square(page, 'e1').waitFor();
  await expect
    .poll(async () => (await as.api.myGames().all()).map(({ id }) => id), PATIENTLY)
    .toEqual([page.url().split('/').at(-1)]);
});

test('with latency no typed tile is lost, to a move on its way or to a reload', async () => {
  const network = await site.network();
  const options = { bag: bagWith('CATSORE' + 'DOGVVWW') };
  const { page, game, rival } = await site.match({ kind: 'crossword', options }, { network, device: LANDSCAPE });
  const laid = (label: string) => cell(page, 'Crossword board', `${label}, 1 point, not yet played`).waitFor();
  network.latencyMs = 300;
  await cell(page, 'Crossword board', 'H8').click();
  await pressKeys(page, 'c a t Enter ArrowDown o r e');
  await seesHeading(page, 'south to move');
  await Promise.all(['K9, O', 'L9, R', 'M9, E'].map(laid));

  await rival.api.move(game, 'H8 COG');
  await seesHeading(page, 'Your move');
  await page.reload();
  await Promise.all(['K9, O', 'L9, R', 'M9, E'].map(laid));
});

test('with latency a Shortcut word is typed straight through', async () => {
  const network = await site.network();
  const as = await site.signUp('solo');
  const hand = [...'word'].map((letter) => ({ letter, points: 1 }));
  const game = await as.api.createGame({ kind: 'shortcut', seats: [ME], options: { hand } });
  const page = await site.open(`/play#/game/${game.id}`, { as, network });
  await cell(page, 'Strip', 'Square 0').click();
  network.latencyMs = 300;
  await pressKeys(page, 'w o r d');
  await seesHeading(page, 'Game over');
  expect((await as.api.getGame(game)).state.entries).toBe('word----');
});

test.each([60_000, -60_000])('clocks are right on a device whose own is %d ms ahead', async (skewMs) => {
  const me = await site.signUp('north');
  const game = await me.api.createGame({ kind: 'chess', seats: [ME, ME], clock: { perMoveSeconds: 600 } });
  const prepare = (page: Page) => page.clock.install({ time: Date.now() + skewMs });
  const page = await site.open(`/play#/game/${game.id}`, { as: me, prepare });
  const shownMs = async () => {
    const [minutes, seconds] = (await page.getByRole('timer').first().innerText()).split(':').map(Number);
    return (minutes! * 60 + seconds!) * 1000;
  };
  // A clock that trusted a slow device would stand at its start for a minute.
  await expect.poll(shownMs, PATIENTLY).toBeLessThan(600_000);
  expect(Math.abs((await shownMs()) - (Date.parse(game.deadline!) - Date.now()))).toBeLessThan(10_000);
});

test("a second tab follows the first one's player, and never replaces its token", async () => {
  const network = await site.network();
  const first = await site.open('/play', { network });
  const second = await first.context().newPage();
  await second.goto('/play');
  network.fail('drop', /^POST \/v1\/players$/);
  await second.getByLabel('Pick a name').fill('latecomer');
  await button(second, 'Start playing').click();
  await notice(second, 'Reconnecting…').waitFor();

  const { token } = await site.signUp('early');
  await button(first, 'I have a token').click();
  await first.getByLabel('Your token').fill(token);
  await button(first, 'Sign in').click();
  await sees(second, 'Playing as early');
  network.mend();
  await notice(second, 'Another tab signed in first').waitFor();
  expect(await second.evaluate(() => localStorage.getItem('yourmove.token'))).toBe(token);
});
