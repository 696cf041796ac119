import { expect, test } from 'vitest';
import { button, confirm, sees } from './gestures.ts';
import { inspect } from './inspect.ts';
import { PHONE, useSite } from './site.ts';

const adminKey = 'the-admin-key';
const site = useSite({ signup: 'closed', adminKey });

test('where sign-up is closed, a token is taken and remembered until signing out', async () => {
  const { token } = await site.api(adminKey).signUp('member');
  const page = await site.open('/play', { device: PHONE, expecting: /status of 401 / });
  await sees(page, 'Sign-up is closed here');
  expect(await page.getByLabel('Pick a name').count()).toBe(0);

  await page.getByLabel('Your token').fill('not-a-token');
  await button(page, 'Sign in').tap();
  expect(await page.getByRole('alert').innerText()).toMatch(/token/);
  await inspect(page, 'closed');
  await page.getByLabel('Your token').fill(token);
  await button(page, 'Sign in').tap();
  await sees(page, 'Playing as member');

  await page.reload();
  await page.getByRole('link', { name: 'Playing as member' }).tap();
  await page.getByText('Show my token').tap();
  expect(await page.getByLabel('Your token').inputValue()).toBe(token);
  await inspect(page, 'account');
  await confirm(page, 'Sign out');
  await page.reload();
  await sees(page, 'Sign-up is closed here');
});

test('a player deletes themselves', async () => {
  const { id, token } = await site.api(adminKey).signUp('leaver');
  const api = site.api(token);
  const page = await site.open('/play#/account', { as: { id, token, api } });
  await confirm(page, 'Delete player');
  await sees(page, 'Sign-up is closed here');
  await expect(api.getPlayer()).rejects.toMatchObject({ status: 401 });
});
