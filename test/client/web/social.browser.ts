import { expect, test } from 'vitest';
import { button, notice, sees, seesHeading } from './gestures.ts';
import { expectInView, inspect } from './inspect.ts';
import { PHONE, useSite } from './site.ts';

const site = useSite();
const PATIENTLY = { timeout: 15_000 };

test('one tap waits for an opponent, and gives one game though its reply is lost', async () => {
  const [me, rival, network] = [await site.signUp('east'), await site.signUp('west'), await site.network()];
  const page = await site.open('/play', { as: me, device: PHONE, network });
  await page.getByLabel('Game to be paired for').selectOption('Chess');
  await page.getByLabel('Rated').check();
  await inspect(page, 'quick-pairing');
  network.fail('drop reply', /^POST \/v1\/seeks$/);
  await button(page, '10 min + 5 s').tap();
  await notice(page, 'Reconnecting…').waitFor();
  await expect.poll(() => rival.api.lobby().all(), PATIENTLY).toHaveLength(1);
  const game = await rival.api.seek({
    kind: 'chess',
    clock: { initialSeconds: 600, incrementSeconds: 5 },
    rated: true,
  });

  await page.reload();
  network.mend();
  await button(page, '10 min + 5 s').tap();
  await seesHeading(page, game.mySeats[0] === 0 ? 'west to move' : 'Your move');
  expect(page.url()).toContain(game.id);
});

test("a seek on one's own terms can be stopped, and its screen becomes the game when it is met", async () => {
  const [me, rival] = [await site.signUp('east'), await site.signUp('west')];
  const page = await site.open('/play', { as: me });
  async function seek(): Promise<void> {
    await page.getByLabel('Game to be paired for').selectOption('Crossword');
    await button(page, 'Other terms…').click();
    await page.getByLabel('Opponent').selectOption('1400 to 1600');
    await button(page, 'Find an opponent').click();
    await sees(page, 'Looking for an opponent rated 1400 to 1600');
  }
  await seek();
  await inspect(page, 'seeking');
  await button(page, 'Stop looking').click();
  await button(page, 'Other terms…').click();
  await inspect(page, 'own-terms');
  expect(await notice(page, 'Aborted').count()).toBe(0);
  await button(page, 'Cancel').click();
  expect(await rival.api.lobby().all()).toEqual([]);

  await seek();
  expect((await rival.api.seek({ kind: 'crossword' })).status).toBe('active');
  await page.getByRole('heading', { name: /^(Your|west to) move$/ }).waitFor();
});

test('chat is live, counts what is unread, keeps text as text, and follows a player to other screens', async () => {
  const expecting = /status of 400 .*\/messages/;
  const { page, game, me, rival } = await site.match({ kind: 'chess' }, { device: PHONE, expecting });
  const [log, box] = [page.getByRole('log'), page.getByRole('textbox', { name: 'Message' })];
  await rival.api.sendMessage(game, `${'W'.repeat(80)} שלום`);
  await rival.api.sendMessage(game, '<b>Good luck</b>');
  await sees(page, '2 unread');
  await expectInView(notice(page, 'south: <b>Good luck</b>'));
  await button(page, 'Read').tap();
  await log.getByText('<b>Good luck</b>').waitFor();
  await page.getByText('unread').waitFor({ state: 'detached' });
  await expectInView(log, box);

  await box.fill('x'.repeat(501));
  await box.press('Enter');
  await sees(page, 'A message should be at most 500 characters');
  expect(await box.inputValue()).toHaveLength(501);
  await box.fill('And you 🙂');
  await box.press('Enter');
  await log.getByText('And you 🙂').waitFor();
  expect((await me.api.messages(game).all()).map(({ seat }) => seat)).toEqual([1, 1, 0]);
  await inspect(page, 'chat');

  await page.getByRole('link', { name: 'All games' }).tap();
  await seesHeading(page, 'Lobby');
  await rival.api.sendMessage(game, 'Still there?');
  await notice(page, 'south: Still there?').waitFor();
  await button(page, 'Open').tap();
  await log.getByText('Still there?').waitFor();
});

test('a player on another screen is told that their time is running out', async () => {
  const me = await site.signUp('east');
  const page = await site.open('/play', { as: me });
  await seesHeading(page, 'Lobby');
  const terms = { clock: { perMoveSeconds: 600 }, remindBeforeSeconds: 595 };
  await me.api.createGame({ kind: 'chess', seats: [{ player: 'me' }, { bot: 1 }], ...terms });
  await notice(page, 'Your time is running out · Chess with Bot 1').waitFor();
});
