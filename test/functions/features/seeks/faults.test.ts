import { describe, expect, test } from 'vitest';
import { queueEvent } from '../../../../infra/local/events.ts';
import { turns } from '../../../../infra/local/turns.ts';
import { crash, isMatchWrite, isWrite, timeout } from '../../../support/aws-faults.ts';
import { expectAllDone, faithfully, startHastyRig } from '../../../support/interleaving.ts';
import { MINUTE, refusal } from '../../../support/rig.ts';
import { racingAtEveryCall, stoppingAtEveryCall } from '../../../support/stops.ts';
import { newTerms, pooledSeeks, signUps } from './pools.ts';

const KEYED = { idempotencyKey: 'key' };

/** Once the background has caught up, the statuses of each player's games. */
async function statusesOf(rig, players) {
  await rig.pass(MINUTE);
  const lists = await Promise.all(players.map(({ id }) => rig.admin.playerGames(id).all()));
  return lists.map((games) =>
    games
      .map(({ status }) => status)
      .sort()
      .join(),
  );
}

async function expectNothingLeft(rig) {
  await rig.pass(11 * MINUTE);
  expect(await pooledSeeks(rig)).toEqual([]);
  await expectAllDone(rig);
}

/** Runs a scene at every call, each time with three new players on terms of their own. */
async function atEveryCall(interfering, scene) {
  const rig = await startHastyRig();
  await interfering(rig, async (interfere) => {
    const [players, terms] = [await signUps(rig, 3), newTerms()];
    const seeks = players.map((player) => () => player.seek(terms, KEYED));
    await scene({ rig, players, seeks, terms }, interfere);
  });
  await expectNothingLeft(rig);
}

test('of 9 who ask at once, twice each, one is left waiting', async () => {
  const rig = await startHastyRig();
  const [players, terms] = [await signUps(rig, 9), newTerms()];
  const games = await Promise.all([...players, ...players].map((player) => player.seek(terms, KEYED)));
  const ids = games.map(({ id }) => id);
  expect(ids.slice(0, 9)).toEqual(ids.slice(9));
  expect((await statusesOf(rig, players)).sort()).toEqual([...Array(8).fill('active'), 'waiting']);
  await expectNothingLeft(rig);
});

test('on a host that lets them take turns, a crowd loses no race', async () => {
  const rig = await startHastyRig({ takeTurn: turns() });
  const [players, terms] = [await signUps(rig, 12), newTerms()];
  let placings = 0;
  rig.intercept = (call, next) => {
    if (isWrite(call) && call.body.includes('"SP#')) placings++;
    return next(call);
  };
  const games = await Promise.all(players.map((player) => player.seek(terms)));
  expect([placings, new Set(games.map(({ id }) => id)).size]).toEqual([12, 6]);
});

test('with no key, a lost reply to every write doubles nothing', async () => {
  const rig = await startHastyRig();
  const [players, body, sent] = [await signUps(rig, 2), newTerms(), new Set()];
  rig.intercept = async (call, next) => {
    const reply = await next(call);
    if (!isWrite(call) || sent.has(call.body)) return reply;
    sent.add(call.body);
    throw timeout();
  };
  const statuses = [];
  for (const { token } of players) statuses.push((await rig.request('POST', '/v1/seeks', { token, body })).status);
  rig.intercept = faithfully;
  expect([statuses, await statusesOf(rig, players)]).toEqual([
    [201, 200],
    ['active', 'active'],
  ]);
});

describe('a seek that stops at any call', () => {
  test('as a host, is met by the next, before or after its repeat', () =>
    atEveryCall(stoppingAtEveryCall, async ({ rig, players, seeks: [host, guest] }, stop) => {
      await stop(host);
      expect((await guest()).id).toBe((await host()).id);
      expect(await statusesOf(rig, players)).toEqual(['active', 'active', '']);
    }));

  test('as a guest, has one game after its repeat, whoever came between', () =>
    atEveryCall(stoppingAtEveryCall, async ({ rig, players, seeks: [host, guest, third] }, stop) => {
      await host();
      await stop(guest);
      await third();
      await rig.pass(MINUTE);
      await guest();
      expect((await statusesOf(rig, players)).sort()).toEqual(['active', 'active', 'waiting']);
    }));

  test('and is never repeated, keeps no two others apart', () =>
    atEveryCall(stoppingAtEveryCall, async ({ rig, players, seeks: [host, guest, third] }, stop) => {
      await host();
      await stop(guest);
      await third();
      expect(['active,,active', 'active,active,waiting']).toContain((await statusesOf(rig, players)).join());
    }));

  test('is finished by a later job, if the first stops at any call too', () =>
    atEveryCall(stoppingAtEveryCall, async ({ rig, players, seeks: [host, guest] }, stop) => {
      rig.intercept = (call, next) => (isMatchWrite(call) ? Promise.reject(crash()) : next(call));
      for (const seek of [host, guest]) await refusal(seek());
      const [{ pk }] = (await rig.table.scan(1000)).items.filter(({ data }) => `${data}`.includes(players[0].id));
      await stop(() =>
        rig.handlers.jobs(queueEvent([{ id: 'job', body: JSON.stringify({ type: 'reconcile', pk, sk: '-' }) }])),
      );
      expect(await statusesOf(rig, players)).toEqual(['active', 'active', '']);
    }));
});

describe('a seek that is overtaken at any call', () => {
  test('by another, meets it', () =>
    atEveryCall(racingAtEveryCall, async ({ rig, players, seeks: [one, other] }, race) => {
      await race(one, other);
      expect(await statusesOf(rig, players)).toEqual(['active', 'active', '']);
    }));

  test('by its own repeat, a guest and a sweep, gives the same game', () =>
    atEveryCall(racingAtEveryCall, async ({ rig, players, seeks: [host, guest] }, race) => {
      const [first, repeat] = await race(host, () => host().finally(() => guest().then(() => rig.pass(MINUTE))));
      expect(first.id).toBe(repeat.id);
      expect(await statusesOf(rig, players)).toEqual(['active', 'active', '']);
    }));

  test('by its own player with another key, gives the same game', () =>
    atEveryCall(racingAtEveryCall, async ({ rig, players, seeks: [host], terms }, race) => {
      const [first, second] = await race(host, () => players[0].seek(terms));
      expect(first.id).toBe(second.id);
      expect(await statusesOf(rig, players)).toEqual(['waiting', '', '']);
    }));

  test('by its own key on other terms, gives one game and one refusal', () =>
    atEveryCall(racingAtEveryCall, async ({ rig, players, seeks: [host] }, race) => {
      const outcomes = await race(host, () => players[0].seek(newTerms(), KEYED));
      expect(outcomes.flatMap(({ code }) => code ?? [])).toEqual(['idempotency-key-reused']);
      expect(await statusesOf(rig, players)).toEqual(['waiting', '', '']);
    }));

  test('by someone from the lobby, gets the seat or waits for another', () =>
    atEveryCall(racingAtEveryCall, async ({ rig, players, seeks: [host, guest] }, race) => {
      const game = await host();
      await race(guest, () => players[2].join(game));
      expect(['active,waiting,active', 'active,active,']).toContain((await statusesOf(rig, players)).join());
    }));

  test("by its player's suspension, is not left waiting", () =>
    atEveryCall(racingAtEveryCall, async ({ rig, players, seeks: [host] }, race) => {
      await race(host, () =>
        rig.admin.updatePlayer(players[0].id, { suspended: true }).then(() => rig.pass(2 * MINUTE)),
      );
      expect(['', 'aborted']).toContain((await statusesOf(rig, players))[0]);
    }));

  test("by its player's deletion, is not left waiting", () =>
    atEveryCall(racingAtEveryCall, async ({ rig, players, seeks: [host, guest] }, race) => {
      await race(host, () => players[0].deletePlayer());
      await rig.pass(MINUTE);
      const { id } = await guest();
      expect((await players[2].lobby().all()).map((game) => game.id)).toEqual([id]);
      await players[1].act(id, 'abort');
    }));
});
