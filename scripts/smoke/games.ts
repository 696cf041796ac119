import assert from 'node:assert/strict';
import { type Checks, duel, eventually, foolsMate, hears, ME } from './club.ts';

export const GAMES: Checks = {
  async 'words are scored and looked up'({ api }) {
    const { score, valid } = await api.scoreWord('academy');
    assert.deepEqual({ score, valid }, { score: 65, valid: true });
  },

  async 'the pages are served'({ url }) {
    for (const path of ['/', '/play', '/docs', '/openapi.json'])
      assert.equal((await fetch(new URL(path, url))).status, 200, path);
  },

  async 'a preflight is answered'({ url }) {
    const headers = { origin: 'https://club.example', 'access-control-request-method': 'POST' };
    assert.equal((await fetch(new URL('/v1/games', url), { method: 'OPTIONS', headers })).status, 204);
  },

  async 'a move is applied once, and a bad one is explained'(club) {
    const game = await duel(club);
    for (const _ of ['first', 'repeat']) await club.white.move(game, 'e4', { idempotencyKey: 'smoke' });
    assert.equal((await club.black.getGame(game)).moveCount, 1);
    await assert.rejects(club.black.move(game, 'a8a5'), { code: 'path-blocked', square: /a7/i });
  },

  async 'boards are drawn'({ white }) {
    const game = await white.createGame({ kind: 'crossword', seats: [ME, ME] });
    assert.equal(Buffer.from(await white.boardPng(game)).toString('latin1', 1, 4), 'PNG');
  },

  async 'the stream lists a game and pushes it'(club) {
    const game = await duel(club);
    await club.white.move(game, 'e4');
    await hears(club, 'game.updated', game.id);
    await eventually('the list', async () =>
      (await club.black.myGames({ turn: 'mine' }).all()).some(({ id }) => id === game.id),
    );
  },

  async 'the queue lets the bots move'({ white }) {
    for (const kind of ['chess', 'crossword']) {
      const game = await white.createGame({ kind, seats: [{ bot: 1 }, ME] });
      await eventually(`the ${kind} bot`, async () => (await white.getGame(game)).moveCount === 1);
    }
  },

  async "a live move, and the bot's answer, are pushed"({ black, events }) {
    const { id } = await black.createGame({ kind: 'chess', seats: [ME, { bot: 1 }], clock: { perMoveSeconds: 600 } });
    await eventually('the start', () => events.some(({ data }) => data.gameId === id));
    const { version } = (await black.move(id, 'e4')).game;
    for (const pushed of [version, version + 1]) {
      await eventually(`version ${pushed}`, () =>
        events.some(({ data }) => data.gameId === id && data.version === pushed),
      );
    }
  },

  async 'a player is reminded, and their clock runs out with nobody looking'(club) {
    const game = await duel(club, { clock: { perMoveSeconds: 5 }, remindBeforeSeconds: 4 });
    await club.white.move(game, 'e4');
    await hears(club, 'game.reminder', game.id);
    await hears(club, 'game.finished', game.id);
  },

  async 'a game is rated, and the admin can annul it'(club) {
    const history = () => club.black.ratingHistory('me', 'chess').all();
    const game = await foolsMate(club, { rated: true });
    await eventually('the rating', async () => (await history())[0]?.rating === 1662);
    if (!club.hasAdminKey) return 'annulling needs YOURMOVE_ADMIN_KEY';
    await club.api.act(game, 'annul');
    return eventually('the annulment', async () => (await history()).length === 0);
  },

  async 'a webhook is delivered'(club) {
    const { black, url } = club;
    // The deployment itself is the receiver. It refuses the delivery, which leaves a trace that shows from outside.
    const webhook = await black.createWebhook(new URL('/v1/health', url).href).catch((error) => {
      if (url.startsWith('https:')) throw error;
    });
    if (!webhook) return 'a local host needs --allow-private-webhooks';
    await duel(club);
    const isRefused = async () => (await black.webhooks().all()).some(({ lastError }) => lastError === 'answered 405');
    return eventually('the delivery', isRefused).finally(() => black.deleteWebhook(webhook.id));
  },

  async 'a game and a file are reviewed'(club) {
    const game = await foolsMate(club);
    await club.white.requestReview(game);
    await eventually('the review', async () => (await club.white.getReview(game)).status === 'done');
    assert.equal((await club.api.reviewChess(await club.white.record(game))).moves[2]?.verdict, 'blunder');
  },
};
