import assert from 'node:assert/strict';
import { randomInt } from 'node:crypto';
import { type Checks, duel, eventually, hears, ME } from './club.ts';

export const MEMBERS: Checks = {
  async 'a session begins and ends'({ white }) {
    const device = white.withToken((await white.createSession({ label: 'smoke test' })).token);
    await device.endSession();
    await assert.rejects(device.getPlayer(), { status: 401 });
  },

  async "the identity provider's keys are fetched"({ api }) {
    if (!(await api.catalog()).oidc) return 'no provider is named';
    const part = (value: object) => Buffer.from(JSON.stringify(value)).toString('base64url');
    // A provider that cannot be reached gives 503 instead.
    return assert.rejects(api.signIn(`${part({ alg: 'RS256' })}.${part({})}.AAAA`), { status: 401 });
  },

  async 'a player is renamed, and found by the admin'({ api, white, hasAdminKey }) {
    const { id, name } = await white.updatePlayer('me', { name: `smoke test ${randomInt(1e9)}` });
    if (!hasAdminKey) return 'searching needs YOURMOVE_ADMIN_KEY';
    return eventually('the search', async () => (await api.players({ name }).all())[0]?.id === id);
  },

  async 'a block keeps an invitation away'({ white, black }) {
    const [blocked, blocker] = [await white.getPlayer(), await black.getPlayer()];
    await black.block(blocked.id);
    const invitation = white.createGame({ kind: 'chess', seats: [ME, { player: blocker.id }] });
    await assert.rejects(invitation, { status: 403 }).finally(() => black.unblock(blocked.id));
  },

  async 'two seeks make one game'({ white, black }) {
    // A clock that no member is likely to ask for.
    const terms = { kind: 'chess', clock: { perMoveSeconds: 100_000 + randomInt(100_000) } };
    const [one, other] = await Promise.all([white.seek(terms), black.seek(terms)]);
    assert.deepEqual([one.id, (await white.getGame(one)).status], [other.id, 'active']);
  },

  async 'a message is sent and heard'(club) {
    const game = await duel(club);
    await club.white.sendMessage(game, 'Good luck');
    await hears(club, 'game.message', game.id);
    assert.equal((await club.black.messages(game).all())[0]?.text, 'Good luck');
  },

  async 'a tournament is paired, played and ranked'(club) {
    const { api, white, black } = club;
    const event = await white.createTournament({ name: 'Smoke test', kind: 'chess', system: 'swiss', rounds: 1 });
    for (const player of [white, black]) await player.enterTournament(event);
    const [board] = (await white.pairRound(event, 1)).games;
    await hears(club, 'tournament.round', event.id);
    await white.act(String(board?.game), 'adjudicate', { winners: [0] });
    await hears(club, 'tournament.finished', event.id);
    const { standings } = await api.pairFile(await api.tournamentRecord(event));
    for (const table of [standings, await api.standings(event).all()]) {
      assert.deepEqual(
        table.map(({ points }) => points),
        [1, 0],
      );
    }
  },
};
