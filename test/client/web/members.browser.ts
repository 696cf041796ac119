import { afterAll, expect, test } from 'vitest';
import { startProvider } from '../../support/provider.ts';
import { button, confirm, notice, sees, seesHeading } from './gestures.ts';
import { inspect } from './inspect.ts';
import { ME, PHONE, useSite } from './site.ts';

const adminKey = 'the-admin-key';
const { server, oidc, close } = await startProvider({ algorithm: 'RS256' });
const site = useSite({ adminKey, oidc });
afterAll(close);

server.service.on('beforeTokenSigning', ({ payload }) => Object.assign(payload, { name: 'east' }));

test('a visitor signs in through the provider, and is back at the game that they came from', async () => {
  const host = await site.signUp('host');
  const game = await host.api.createGame({ kind: 'chess', seats: [ME, { open: true }] });
  const page = await site.open('/play', { device: PHONE });
  const signIn = page.getByRole('link', { name: 'Sign in with your account' });
  await signIn.waitFor();
  await inspect(page, 'provider');

  await page.goto(`/play#/game/${game.id}`);
  await seesHeading(page, 'Waiting for players');
  server.service.once('beforeAuthorizeRedirect', ({ url }) => {
    url.searchParams.delete('code');
    url.searchParams.set('error', 'access_denied');
  });
  await signIn.tap();
  await sees(page, 'The provider refused: access_denied');
  await inspect(page, 'provider-refused');

  const exchange = page.waitForRequest(`${oidc.issuer}/token`);
  await button(page, 'Try again').tap();
  expect((await exchange).postDataJSON()).toHaveProperty('code_verifier');
  await page.waitForURL(`/play#/game/${game.id}`);
  await page.goto('/play#/account');
  await seesHeading(page, 'east');
  const token = await page.evaluate(() => localStorage.getItem('yourmove.token'));
  await confirm(page, 'Sign out');
  await signIn.waitFor();
  await expect(site.api(token).getPlayer()).rejects.toMatchObject({ status: 401 });
});

test('a player renames themselves, adds a device and ends it, and learns of a suspension', async () => {
  const me = await site.signUp('north');
  const page = await site.open('/play#/account', { as: me, expecting: /status of 403 / });
  await page.getByLabel('Your name').fill('northern');
  await button(page, 'Rename').click();
  await seesHeading(page, 'northern');

  await page.getByLabel('Name another device').fill('<i>phone</i>');
  await button(page, 'Add').click();
  const token = await page.getByLabel('Its token').inputValue();
  await inspect(page, 'device-added');
  await button(page, 'Done').click();
  const phone = await site.open('/play', { as: { ...me, token }, device: PHONE, expecting: /status of 401 / });
  await sees(phone, 'Playing as northern');
  await sees(page, '<i>phone</i>');

  await site.api(adminKey).updatePlayer(me.id, { suspended: true });
  await button(page, 'Rename').click();
  await sees(page, 'You are suspended');
  await inspect(page, 'devices');
  await confirm(page, 'End');
  await page.getByText('<i>phone</i>').waitFor({ state: 'detached' });
  await phone.evaluate(() => dispatchEvent(new Event('online')));
  await notice(phone, 'you are signed out').waitFor();
});

test("a profile charts a rating, counts the visitor's record, and blocks", async () => {
  const [me, rival, third] = [await site.signUp('north'), await site.signUp('south'), await site.signUp('west')];
  async function play(opponent, loser, visibility) {
    const seats = [ME, { player: opponent.id }];
    const game = await opponent.api.join(await rival.api.createGame({ kind: 'chess', seats, rated: true, visibility }));
    await rival.api.move(game, 'e4');
    await opponent.api.move(game, 'e5');
    await loser.api.act(game, 'resign');
  }
  for (const loser of [me, rival, me]) await play(me, loser, 'unlisted');
  await play(third, third, 'public');
  await expect.poll(() => me.api.ratingHistory(rival.id, 'chess').all(), { timeout: 15_000 }).toHaveLength(4);

  const page = await site.open('/play', { as: me });
  await page.getByRole('region', { name: 'Leaderboard' }).getByRole('link', { name: 'south', exact: true }).click();
  const { rating } = (await rival.api.getPlayer()).ratings.chess;
  await page.getByRole('img', { name: RegExp(`^Rating over 4 games, from \\d+ to ${rating}`) }).waitFor();
  await expect.poll(() => page.locator('.record dd').allInnerTexts()).toEqual(['1', '0', '2']);
  const games = page.getByRole('region', { name: 'Public games' }).getByRole('link');
  await expect.poll(() => games.allInnerTexts()).toEqual([expect.stringContaining('south won')]);
  await confirm(page, 'Block');
  await button(page, 'Unblock').waitFor();
  await inspect(page, 'profile');
  await page.getByRole('link', { name: 'Challenge to Chess' }).click();
  await page.getByRole('radio', { name: /south/ }).waitFor();

  await page.goto('/play#/account');
  await button(page, 'Unblock south').click();
  await expect.poll(() => me.api.blocks().all()).toEqual([]);
});
