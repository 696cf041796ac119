import { describe, expect, test } from 'vitest';
import { verifyWebhook } from '../../../../client/sdk/index.ts';
import { event as eventSchema } from '../../../../functions/features/matches/replies.ts';
import { startReceiver } from '../../../support/receiver.ts';
import { DAY, ME, MINUTE, refusal } from '../../../support/rig.ts';
import { useRig } from '../../../support/use-rig.ts';

async function withEvent(rig, url) {
  const me = await rig.signUp();
  await me.createWebhook(url);
  await me.createGame({ kind: 'shortcut', seats: [ME] });
  await rig.settle();
  return me;
}

describe('where private addresses are allowed', () => {
  const rig = useRig({ settings: { ALLOW_PRIVATE_WEBHOOKS: 'true' } });

  test('an event may hold characters that a queue message may not', async () => {
    const [receiver, me] = [await startReceiver(), await rig.signUp()];
    await me.createWebhook(receiver.url);
    const metadata = { room: '\uffff\ufffe\0🎲' };
    await me.createGame({ kind: 'shortcut', seats: [ME], metadata });
    await rig.settle();
    expect(receiver.requests.map(({ body }) => JSON.parse(body).data.metadata)).toEqual([metadata]);
  });

  test('each event is signed, and holds only what its receiver may see', async () => {
    rig.now = Date.now();
    const receiver = await startReceiver();
    const [host, guest] = [await rig.signUp(), await rig.signUp()];
    const { secret } = await guest.createWebhook(receiver.url);
    const game = await host.createGame({
      kind: 'crossword',
      seats: [ME, { player: guest.id }],
      metadata: { room: '7' },
    });
    const exchange = async () => host.move(game, `-${(await host.getGame(game)).state.racks[0].slice(0, 5).join('')}`);
    for (const step of [() => guest.join(game), exchange, () => host.act(game, 'resign')]) {
      await rig.settle();
      await step();
    }
    await rig.settle();

    const events = receiver.requests.map(({ body, headers }) => verifyWebhook(secret, body, headers));
    expect(events.map(({ type }) => type)).toEqual(['game.invited', 'game.updated', 'game.updated', 'game.finished']);
    expect(events.map((event) => eventSchema.parse(event))).toEqual(events);
    expect(events[2].data).toMatchObject({ gameId: game.id, version: 3, turn: 1, metadata: { room: '7' } });
    expect(events[2].data.message).toMatch(/5 tiles/);
    const [{ body, headers }] = receiver.requests;
    expect(() => verifyWebhook(secret, body.replace('7', '8'), headers)).toThrow(/signature/);
  });

  /** Lets time run from message to message, and gives the time of each request that the receiver got. */
  async function attemptsOn(receiver) {
    const times = receiver.requests.map(() => rig.now);
    while (rig.messages.length > 0) {
      rig.now = rig.messages[0].dueAt;
      await rig.settle();
      if (receiver.requests.length > times.length) times.push(rig.now);
    }
    return times;
  }

  test('a failing webhook is retried with growing pauses for over a day, and then switched off', async () => {
    const receiver = Object.assign(await startReceiver(), { status: 500 });
    const me = await withEvent(rig, receiver.url);
    expect(await me.webhooks().all()).toMatchObject([{ status: 'failing', lastError: 'answered 500' }]);
    const times = await attemptsOn(receiver);
    const pauses = times.slice(1, 11).map((time, index) => time - times[index]);
    expect(pauses).toEqual(pauses.toSorted((one, other) => one - other));
    expect(pauses[0]).toBeLessThan(5000);
    expect(times.at(-1) - times[0]).toBeGreaterThan(DAY);
    expect(times.length).toBeLessThan(20);
    expect(new Set(receiver.requests.map(({ headers }) => headers['webhook-id'])).size).toBe(1);
    expect(await me.webhooks().all()).toMatchObject([{ status: 'disabled' }]);

    await me.createGame({ kind: 'shortcut', seats: [ME] });
    await rig.settle();
    expect(receiver.requests).toHaveLength(times.length);
  });

  test('deliveries that fail together do not come back together', async () => {
    const receiver = Object.assign(await startReceiver(), { status: 500 });
    const me = await withEvent(rig, receiver.url);
    for (let games = 0; games < 9; games++) await me.createGame({ kind: 'shortcut', seats: [ME] });
    for (const pause of [0, MINUTE, MINUTE, MINUTE]) await rig.pass(pause);
    expect(new Set(rig.messages.map(({ dueAt }) => dueAt)).size).toBeGreaterThan(4);
    await me.deletePlayer();
    await attemptsOn(receiver);
  });

  test.each([
    ['seconds', () => '3600'],
    ['a date', () => new Date(rig.now + 3_601_000).toUTCString()],
  ])('Retry-After, as %s, holds back every event for that receiver', async (_, retryAfter) => {
    const receiver = Object.assign(await startReceiver(), { status: 429, headers: { 'retry-after': retryAfter() } });
    const [me, start] = [await withEvent(rig, receiver.url), rig.now];
    Object.assign(receiver, { status: 204, headers: {} });
    await me.createGame({ kind: 'shortcut', seats: [ME] });
    await rig.settle();
    const [, ...later] = await attemptsOn(receiver);
    expect(receiver.requests).toHaveLength(3);
    expect(Math.min(...later) - start).toBeGreaterThanOrEqual(60 * MINUTE);
  });

  test('a redirect is a failure and is not followed, and a success wipes the slate', async () => {
    const receiver = Object.assign(await startReceiver(), { status: 307, headers: { location: '/elsewhere' } });
    const me = await withEvent(rig, receiver.url);
    receiver.status = 200;
    await rig.pass(MINUTE);
    expect(receiver.requests.map(({ path }) => path)).toEqual(['/hook', '/hook']);
    expect(await me.webhooks().all()).toMatchObject([{ status: 'active', lastError: null }]);
  });

  test('410 switches it off at once', async () => {
    const me = await withEvent(rig, Object.assign(await startReceiver(), { status: 410 }).url);
    expect([await me.webhooks().all(), rig.messages]).toMatchObject([[{ status: 'disabled' }], []]);
  });
});

describe('by default', () => {
  const rig = useRig({
    lookup: (_, { all }, answer) =>
      all ? answer(null, [{ address: '127.0.0.1', family: 4 }]) : answer(null, '127.0.0.1', 4),
  });

  test.each([
    ['http://hooks.example/', /https/],
    ['hooks.example', /such as/],
    ['https://user:secret@hooks.example/', /password/],
    ['https://localhost/', /loopback/],
    ['https://2130706433/', /loopback/],
    ['https://[::ffff:127.0.0.1]/', /loopback/],
  ])('%s is refused when it is registered', async (url, reason) => {
    const me = await rig.signUp();
    expect(await refusal(me.createWebhook(url))).toMatchObject({ status: 400, message: expect.stringMatching(reason) });
  });

  test('a name that resolves to a private address is refused at connection time', async () => {
    const receiver = await startReceiver();
    const me = await withEvent(rig, `https://hooks.example:${receiver.port}/`);
    expect(await me.webhooks().all()).toMatchObject([{ lastError: expect.stringContaining('resolves to a private') }]);
    expect(receiver.requests).toEqual([]);
  });
});
