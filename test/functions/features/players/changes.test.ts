import { describe, expect, test } from 'vitest';
import { FEATURES } from '../../../../functions/features/index.ts';
import { accountKey } from '../../../../functions/platform/auth/accounts.ts';
import { wakeTimeIn } from '../../../../functions/platform/store/wake-ups.ts';
import { crash, isWrite } from '../../../support/aws-faults.ts';
import { overtake, startHastyRig } from '../../../support/interleaving.ts';
import { ADMIN_KEY, DAY, MINUTE, refusal } from '../../../support/rig.ts';
import { API_ROUTES } from '../../../support/routes.ts';
import { useRig } from '../../../support/use-rig.ts';

const rig = useRig();

test.each([
  [{ name: ' ' }, /^name/],
  [{ name: 'Bot (level 2)' }, /^name/],
  [{ ratings: { draughts: { rating: 1500 } } }, /no game "draughts"/],
  [{ ratings: { chess: { rating: 15000 } } }, /rating/],
  [{ ratings: { chess: { rating: 1500, deviation: 0 } } }, /deviation/],
  [{ externalId: 'mine' }, /externalId/],
])('%j is refused, and nothing else in it is applied', async (changes, reason) => {
  const me = await rig.signUp();
  const error = await refusal(rig.admin.updatePlayer(me.id, { suspended: true, ...changes }));
  expect(error).toMatchObject({ status: 400, message: expect.stringMatching(reason) });
  expect((await me.getPlayer()).suspended).toBe(false);
});

test('a rating that is set keeps its games and the other kinds, and ages from then', async () => {
  const [game, white, black] = await rig.pair('chess', { rated: true });
  await white.move(game, 'e4');
  await black.move(game, 'e5');
  await black.act(game, 'resign');
  await rig.settle();
  const set = async (ratings) => (await rig.admin.updatePlayer(white.id, { ratings })).ratings;
  const chess = { rating: 2000, deviation: 60, games: 1 };
  expect(await set({ chess: { rating: 2000, deviation: 60 } })).toEqual({ chess });
  expect(await set({ crossword: { rating: 1200 } })).toEqual({
    chess,
    crossword: { rating: 1200, deviation: 350, games: 0 },
  });
  expect((await set({ chess: { rating: 2100 } })).chess).toEqual({ ...chess, rating: 2100 });
  rig.now += 365 * DAY;
  expect((await white.getPlayer()).ratings.chess.deviation).toBeGreaterThan(100);
});

describe('a suspended player', () => {
  test('is shown so only to themselves and the admin', async () => {
    const [me, rival] = [await rig.signUp(), await rig.signUp()];
    await rig.admin.updatePlayer(me.id, { suspended: true });
    const seen = await Promise.all([me, rig.admin, rival].map((viewer) => viewer.getPlayer(me.id)));
    expect(seen.map(({ suspended }) => suspended)).toEqual([true, true, undefined]);
  });

  test('may use no other routes than these to change anything', () => {
    const allowed = Object.keys(API_ROUTES).filter((name) => API_ROUTES[name].whileSuspended);
    expect(allowed.sort()).toEqual([
      'act',
      'createSession',
      'createSocketTicket',
      'deletePlayer',
      'endSession',
      'renewToken',
    ]);
  });

  test('is refused as such, under Act-As too, until restored', async () => {
    const [game, me] = await rig.pair('chess');
    await rig.admin.updatePlayer(me.id, { suspended: true });
    for (const caller of [me, rig.admin.actAs(me.id)]) {
      const tries = [
        caller.move(game, 'e4'),
        caller.act(game, 'offer-draw'),
        caller.updatePlayer('me', { suspended: false }),
        caller.createWebhook('https://hooks.example/in'),
      ];
      for (const error of await Promise.all(tries.map(refusal)))
        expect(error).toMatchObject({ status: 403, code: 'suspended' });
      expect((await caller.getGame(game)).moveCount).toBe(0);
    }
    await rig.request('PATCH', `/v1/players/${me.id}`, { token: ADMIN_KEY, body: { suspended: false } });
    expect((await me.move(game, 'e4')).game.moveCount).toBe(1);
  });
});

describe('a feature that keeps a copy of a name', () => {
  /** `next` holds what happens in the coming runs of its hook, around the write of the copy. */
  async function scene() {
    const [copies, next] = [new Map(), []];
    const follow = async (_, { id, name }) => (next.shift() ?? ((write) => write()))(() => copies.set(id, name));
    const forget = async (_, { id }) => void copies.delete(id);
    const copier = { onPlayerChanged: async () => follow, onPlayerDeleted: async () => forget };
    const rig = await startHastyRig({ features: [...FEATURES, copier] });
    const me = await rig.signUp();
    const isDue = async () => wakeTimeIn((await rig.table.get([accountKey(me.id)]))[0]) !== null;
    return { rig, me, next, isDue, copy: () => copies.get(me.id), rename: (name) => me.updatePlayer('me', { name }) };
  }

  test('has it when the request is answered, and a minute later nothing is pending', async () => {
    const { rig, isDue, copy, rename } = await scene();
    await rename('new');
    expect(copy()).toBe('new');
    await rig.pass(MINUTE);
    expect(await isDue()).toBe(false);
  });

  test('gets it from the sweep if the request stops, or runs out of time', async () => {
    const { rig, next, copy, rename } = await scene();
    next.push(() => Promise.reject(Object.assign(crash(), { $metadata: {} })));
    expect((await refusal(rename('first'))).status).toBe(500);
    await rig.pass(0);
    expect(copy()).toBe('first');
    next.push(() => (rig.now += MINUTE));
    await rename('second');
    await rig.pass(0);
    expect(copy()).toBe('second');
  });

  test('ends with the later of two names, though the earlier is written last', async () => {
    const { next, copy, rename } = await scene();
    next.push((write) => rename('later').then(write));
    await rename('earlier');
    expect(copy()).toBe('later');
  });

  test('ends with the later even if the earlier request then stops', async () => {
    const { rig, next, copy, rename, isDue } = await scene();
    next.push(async (write) => {
      await rename('later').then(write);
      throw Object.assign(crash(), { $metadata: {} });
    });
    await refusal(rename('earlier'));
    expect(copy()).toBe('earlier');
    await rig.pass(MINUTE);
    expect([copy(), await isDue()]).toEqual(['later', false]);
  });

  test('keeps none of a player who is deleted after the change is written', async () => {
    const { me, next, copy, rename, isDue } = await scene();
    next.push((write) => me.deletePlayer().then(write));
    await rename('new');
    expect([copy(), await isDue()]).toEqual([undefined, false]);
  });

  test('nor of one who is deleted before', async () => {
    const { rig, me, copy, rename } = await scene();
    overtake(rig, isWrite, () => me.deletePlayer());
    expect([(await refusal(rename('new'))).status, copy()]).toEqual([404, undefined]);
  });

  test('loses neither of a rename and a rating that race', async () => {
    const { rig, me, copy, rename } = await scene();
    overtake(rig, isWrite, () => rename('new'));
    await rig.admin.updatePlayer(me.id, { ratings: { chess: { rating: 1800 } } });
    expect([await me.getPlayer(), copy()]).toMatchObject([
      { name: 'new', ratings: { chess: { rating: 1800 } } },
      'new',
    ]);
  });
});
