import { expect, onTestFinished } from 'vitest';
import { expectAllDone, listen, startHastyRig } from '../../support/interleaving.ts';
import { startReceiver } from '../../support/listeners.ts';
import { alternate, ME, SECOND } from '../../support/rig.ts';

/** Two players who listen by socket, the first by webhook too. */
export async function startClub() {
  const rig = await startHastyRig();
  const receiver = await startReceiver();
  onTestFinished(receiver.close);
  const [ann, bob] = [await rig.signUp('Ann'), await rig.signUp('Bob')];
  await Promise.all([listen(rig, ann), listen(rig, bob)]);
  await ann.createWebhook(receiver.addressOf(ann.id));

  const heard = (events, { id }) => events.filter(({ data }) => data.gameId === id);
  return {
    rig,
    ann,
    bob,
    /** The newest version of the game reached every listener that is in it, and each result had one `webhook-id`. */
    async expectAnnounced(game) {
      const { version, seats } = await rig.admin.getGame(game);
      const deliveries = heard(receiver.deliveries, game);
      const pushes = heard(rig.pushes, game).filter(({ data }) => data.version === version);
      const listeners = [ann.id, bob.id].filter((id) => seats.some(({ player }) => player === id));
      expect(new Set(pushes.map(({ connection }) => connection))).toEqual(new Set(listeners));
      expect(deliveries.map(({ data }) => data.version)).toContain(version);
      const endings = deliveries.filter(({ type }) => type === 'game.finished');
      const results = new Set(endings.map(({ data }) => JSON.stringify(data.result)));
      expect(new Set(endings.map(({ id }) => id)).size).toBe(results.size);
    },
    expectAllDone: () => expectAllDone(rig, [ann, bob]),
  };
}

const chess = (rival, terms) => ({ kind: 'chess', seats: [ME, { player: rival.id }], ...terms });

/** A game with nothing pending, in which both have moved. */
async function underWay({ rig, ann }, rival, terms) {
  const game = await rival.join(await ann.createGame(chess(rival, terms)));
  await alternate(game, [ann, rival], 'e4 e5');
  await rig.settle();
  return game;
}

/** Each `arises` by leaving work pending on a game, which `ends` as given once that work is done. */
export const SCENARIOS = [
  {
    name: 'an invitation',
    arises: ({ ann, bob }) => ann.createGame(chess(bob)),
    ends: { status: 'waiting', version: 1 },
  },
  {
    name: 'a start',
    arises: async ({ ann, bob }) => bob.join(await ann.createGame(chess(bob))),
    ends: { status: 'active', version: 2 },
  },
  {
    name: 'a rated ending',
    async arises(club) {
      const game = await underWay(club, club.bob, { rated: true });
      return (await club.bob.act(game, 'resign')).game;
    },
    ends: { result: { winners: [0], reason: 'resignation' }, version: 6 },
  },
  {
    name: 'a timeout that nobody watches',
    async arises(club) {
      const game = await underWay(club, club.bob, { clock: { perMoveSeconds: 30 }, rated: true });
      club.rig.now += 31 * SECOND;
      return game;
    },
    ends: { result: { winners: [1], reason: 'timeout' }, version: 6 },
  },
  {
    name: 'a correction, and then an annulment',
    async arises(club) {
      const game = await underWay(club, club.bob, { rated: true });
      await club.bob.act(game, 'resign');
      await club.rig.settle();
      await club.rig.admin.act(game, 'adjudicate', { winners: [1] });
      return (await club.rig.admin.act(game, 'annul')).game;
    },
    ends: { abortReason: 'annulled', seats: [{ ratingChange: 0 }, { ratingChange: 0 }], version: 10 },
  },
  {
    name: "a bot's mate",
    arises: ({ ann }) =>
      ann.createGame({ kind: 'chess', seats: [{ bot: 2 }, ME], options: { fen: '7k/8/6K1/8/8/8/8/R7 w - - 0 1' } }),
    ends: { result: { winners: [0], reason: 'checkmate' }, moveCount: 1, version: 2 },
  },
];
