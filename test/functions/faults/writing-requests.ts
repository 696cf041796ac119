import { expect } from 'vitest';
import { socketEvent } from '../../../infra/local/events.ts';
import { readTable } from '../../support/invariants.ts';
import { ADMIN_KEY, ME, MINUTE } from '../../support/rig.ts';

const HOOK = 'http://127.0.0.1/hook';

const bothSeats = (player) => player.createGame({ kind: 'crossword', seats: [ME, ME] });
const nameIn = async (reader, { id }) => (await reader.getPlayer(id)).name;
const playersNamed = async (rig, name) => (await readTable(rig)).players.filter((player) => player.name === name);

/** A Swiss that the player directs, with two entrants. */
async function withTournament(rig, player) {
  const { id } = await player.createTournament({ name: 'Club night', kind: 'chess', system: 'swiss', rounds: 3 });
  const entrants = [await rig.signUp('one'), await rig.signUp('two')];
  for (const entrant of entrants) await entrant.enterTournament(id);
  return { id, entrants, standings: () => player.standings(id).all() };
}

/** For each route that writes: a request that would show if it were applied twice, and how to see that it was not. */
export const REQUESTS = {
  createPlayer: (rig, { id: name }) => ({
    token: ADMIN_KEY,
    body: { name, externalId: name },
    async check({ id, token }) {
      expect(await playersNamed(rig, name)).toMatchObject([{ id }]);
      expect(await rig.api.withToken(token).getPlayer()).toMatchObject({ id });
    },
  }),
  renewToken: (rig, { id }) => ({
    id,
    check: async ({ token }) => expect(await rig.api.withToken(token).getPlayer()).toMatchObject({ id }),
  }),
  async deletePlayer(rig, player) {
    const game = await bothSeats(player);
    await rig.settle();
    const ends = { version: 3, result: { reason: 'resignation' }, seats: [{ name: null }, { name: null }] };
    return { id: player.id, check: async () => expect(await rig.admin.getGame(game)).toMatchObject(ends) };
  },
  createWebhook: (_, player) => ({
    body: { url: HOOK },
    check: async ({ id }) => expect(await player.webhooks().all()).toMatchObject([{ id }]),
  }),
  async deleteWebhook(_, player) {
    const [{ id }, kept] = [await player.createWebhook(HOOK), await player.createWebhook(HOOK)];
    return { id, check: async () => expect(await player.webhooks().all()).toMatchObject([{ id: kept.id }]) };
  },
  createSocketTicket: (rig, { id }) => ({
    async check({ url }) {
      expect(await rig.handlers.socket(socketEvent('$connect', id, new URL(url).search))).toEqual({ statusCode: 200 });
    },
  }),
  createGame: (rig, player) => ({
    body: { kind: 'shortcut', seats: [ME] },
    async check({ id }) {
      await rig.settle();
      expect(await player.myGames().all()).toMatchObject([{ id }]);
    },
  }),
  async join(rig, player) {
    const host = await rig.signUp();
    const { id } = await host.createGame({ kind: 'crossword', seats: [ME, { open: true }, { open: true }] });
    return { id, check: async () => expect((await player.getGame(id)).mySeats).toEqual([1]) };
  },
  async move(_, player) {
    const { id } = await bothSeats(player);
    return { id, body: { move: '-' }, check: async () => expect((await player.getGame(id)).moveCount).toBe(1) };
  },
  async rematch(rig, player) {
    const { id } = (await player.act(await bothSeats(player), 'resign')).game;
    async function check(next) {
      await rig.settle();
      expect(await player.myGames({ over: false }).all()).toMatchObject([{ id: next.id, rematchOf: id, version: 1 }]);
    }
    return { id, check };
  },
  async act(_, player) {
    const { id } = await player.createGame({ kind: 'crossword', seats: [ME, ME, ME] });
    const check = async () => expect(await player.getGame(id)).toMatchObject({ status: 'active', version: 2 });
    return { id, body: { action: 'resign' }, check };
  },
  updatePlayer: (rig, player) => ({
    id: player.id,
    body: { name: 'Renamed' },
    check: async () => expect(await nameIn(rig.admin, player)).toBe('Renamed'),
  }),
  createSession: (rig) => ({
    body: { label: 'phone' },
    check: async ({ token }) => expect(await rig.api.withToken(token).sessions().all()).toHaveLength(2),
  }),
  async endSession(_, player) {
    const { id } = await player.createSession();
    return { id, check: async () => expect(await player.sessions().all()).toMatchObject([{ current: true }]) };
  },
  async block(rig, player) {
    const body = { player: (await rig.signUp()).id };
    return { body, check: async () => expect(await player.blocks().all()).toMatchObject([body]) };
  },
  async unblock(rig, player) {
    const { player: id } = await player.block((await rig.signUp()).id);
    return { player: id, check: async () => expect(await player.blocks().all()).toEqual([]) };
  },
  seek: (rig, player) => ({
    body: { kind: 'chess', clock: { perMoveSeconds: 3600 + rig.calls.length } },
    async check({ id }) {
      await rig.settle();
      expect(await player.myGames().all()).toMatchObject([{ id }]);
    },
  }),
  async sendMessage(_, player) {
    const { id } = await bothSeats(player);
    const body = { text: 'Hello' };
    return { id, body, check: async () => expect(await player.messages(id).all()).toMatchObject([body]) };
  },
  async requestReview(rig, player) {
    const { id } = (await player.act(await bothSeats(player), 'resign')).game;
    async function check() {
      await rig.pass(MINUTE);
      expect((await player.getReview(id)).status).toBe('done');
    }
    return { id, check };
  },
  createTournament: (rig, player) => ({
    body: { name: 'Club night', kind: 'chess', system: 'swiss', rounds: 3 },
    async check({ id }) {
      await rig.settle();
      expect(await player.tournaments().all()).toMatchObject([{ id }]);
    },
  }),
  async updateTournament(rig, player) {
    const { id } = await withTournament(rig, player);
    return { id, body: { rounds: 2 }, check: async () => expect((await player.getTournament(id)).rounds).toBe(2) };
  },
  async cancelTournament(rig, player) {
    const { id } = await withTournament(rig, player);
    return { id, check: async () => expect((await player.getTournament(id)).status).toBe('cancelled') };
  },
  async enterTournament(rig, player) {
    const { id, standings } = await withTournament(rig, player);
    return { id, body: {}, check: async () => expect(await standings()).toHaveLength(3) };
  },
  async withdrawEntrant(rig, player) {
    const { id, entrants, standings } = await withTournament(rig, player);
    const check = async () => expect((await standings()).filter(({ withdrawn }) => !withdrawn)).toHaveLength(1);
    return { id, player: entrants[0].id, check };
  },
  async grantBye(rig, player) {
    const { id } = await withTournament(rig, player);
    await player.enterTournament(id);
    const check = async () => expect(await player.pairRound(id, 1)).toMatchObject({ games: [{}], bye: null });
    return { id, body: { player: player.id, round: 1, points: 0.5 }, check };
  },
  async revokeBye(rig, player) {
    const { id, entrants } = await withTournament(rig, player);
    const bye = { player: entrants[0].id, round: 1 };
    await player.grantBye(id, { ...bye, points: 0 });
    return { id, ...bye, check: async () => expect((await player.pairRound(id, 1)).games).toHaveLength(1) };
  },
  async pairRound(rig, player) {
    const { id, entrants } = await withTournament(rig, player);
    async function check({ games }) {
      await rig.settle();
      expect(await entrants[0].myGames().all()).toMatchObject([{ id: games[0].game }]);
    }
    return { id, body: { round: 1 }, check };
  },
};
