import { describe, expect, onTestFinished, test } from 'vitest';
import { FEATURES } from '../../../functions/features/index.ts';
import { createMatch } from '../../../functions/features/matches/index.ts';
import { callerOf } from '../../../functions/platform/auth/caller.ts';
import { handler } from '../../../functions/platform/http/route.ts';
import { derivedId } from '../../../functions/platform/secrets.ts';
import { keyOf } from '../../../functions/platform/store/item.ts';
import { EXISTS } from '../../../functions/platform/store/table.ts';
import { wakeUp } from '../../../functions/platform/store/wake-ups.ts';
import { BACKFILL } from '../../../functions/platform/work/backfills.ts';
import { httpEvent } from '../../../infra/local/gateway.ts';
import { chess } from '../../../shared/index.ts';
import { crash } from '../../support/aws-faults.ts';
import { MINUTE, startRig } from '../../support/rig.ts';

async function rigWith(feature) {
  const rig = await startRig({ features: [...FEATURES, feature] });
  onTestFinished(rig.close);
  return rig;
}

test('no two kinds of item share a prefix, and no two routes, jobs or backfills a name', () => {
  const prefixes = [BACKFILL, ...FEATURES.flatMap(({ items = [] }) => items)].map(({ prefix }) => prefix);
  const names = FEATURES.flatMap(({ routes, toolRoutes, jobs, backfills }) =>
    Object.keys({ ...routes, ...toolRoutes, ...jobs, ...backfills }),
  );
  for (const all of [prefixes, names]) expect(all).toEqual([...new Set(all)]);
});

test('one object in the list brings a route, an item with pending work, a match made in a job, and hooks', async () => {
  const APPOINTMENT = { prefix: 'A#', format: 1 };
  const heard = [];
  const book = handler({}, async (request, context) => {
    const key = keyOf(APPOINTMENT, (await callerOf(request, context)).id);
    return context.table.put({ ...key, format: 1, ...wakeUp(key, context.now() + 10 * MINUTE) });
  });
  async function startGame(context, item) {
    const seats = Array(2).fill({ player: item.pk.slice(2), name: 'booked', bot: null, joined: true });
    const terms = {
      seats,
      options: {},
      clock: null,
      rated: false,
      visibility: 'unlisted',
      metadata: {},
      origin: 0,
      rematchOf: null,
    };
    await createMatch(context, chess, { ...terms, id: derivedId(item.pk, 'game') });
    await context.table.update(item, { done: 1, ...wakeUp(item, null) }, EXISTS);
  }
  const rig = await rigWith({
    routes: { book: { method: 'POST', path: '/v1/appointments', token: 'required', handler: async () => book } },
    items: [{ ...APPOINTMENT, reconcile: async () => startGame }],
    onMilestone: async () => async (_, match) => heard.push(match.current.status) && match,
    onPlayerDeleted: async () => async (_, player) => void heard.push(player.presence),
  });

  const me = await rig.signUp('booked');
  const event = httpEvent({
    method: 'POST',
    url: '/v1/appointments',
    headers: { authorization: `Bearer ${me.token}` },
    body: Buffer.from(''),
  });
  expect((await rig.handlers.games(event)).statusCode).toBe(200);
  await rig.pass(5 * MINUTE);
  expect(await me.myGames().all()).toEqual([]);
  await rig.pass(5 * MINUTE);
  expect(await me.myGames().all()).toMatchObject([{ status: 'active' }]);
  await me.deletePlayer();
  expect(heard).toEqual(['active', 'leaving']);
});

describe('a backfill', () => {
  const ITEMS = 450;

  async function started(visit) {
    const visits = [];
    const visitAndNote = async (context, item) => {
      await visit(context, item, visits.length);
      visits.push(item.pk);
    };
    const rig = await rigWith({ backfills: { test: { prefix: 'Z#', visit: async () => visitAndNote } } });
    for (let count = 0; count < ITEMS; count++) await rig.table.put({ pk: `Z#${count}`, sk: '-', format: 1 });
    await rig.signUp();
    return { rig, visits };
  }

  test('visits each item of its kind once, over several jobs, and then never runs again', async () => {
    const { rig, visits } = await started(() => {
      rig.now += 100;
    });
    await rig.pass(0);
    await rig.pass(MINUTE);
    expect([visits.length, new Set(visits).size]).toEqual([ITEMS, ITEMS]);
  });

  test('that is stopped goes on from its last page', async () => {
    let isMended = false;
    const { rig, visits } = await started(async (_, __, done) => {
      if (done >= 300 && !isMended) throw Object.assign(crash(), { $metadata: {} });
    });
    await expect(rig.pass(0)).rejects.toThrow(/Injected/);
    isMended = true;
    await rig.pass(MINUTE);
    expect(new Set(visits).size).toBe(ITEMS);
    expect(visits.length).toBeLessThan(ITEMS + 200);
  });

  test('goes on past an item that it cannot work on, and names it', async () => {
    const { rig, visits } = await started(async (_, { pk }) => pk === 'Z#7' && JSON.parse(''));
    rig.tolerated = ['UnreadableItems'];
    await rig.pass(0);
    expect(visits).toHaveLength(ITEMS - 1);
    expect(rig.logs.filter(({ metric }) => metric)).toMatchObject([{ id: 'Z#7' }]);
  });
});
