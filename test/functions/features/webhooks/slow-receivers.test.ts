import { expect, onTestFinished, test, vi } from 'vitest';
import { queueEvent } from '../../../../infra/local/events.ts';
import { startHastyRig } from '../../../support/interleaving.ts';
import { startReceiver } from '../../../support/receiver.ts';
import { ME, MINUTE } from '../../../support/rig.ts';

const soon = (check) => vi.waitFor(check, { timeout: 30_000 });

/** A receiver that answers only when it is let go, with this many deliveries queued for it. */
async function hanging(count) {
  const rig = await startHastyRig();
  let letGo = () => {};
  const freed = new Promise((resolve) => (letGo = resolve));
  onTestFinished(letGo);
  const [receiver, me] = [await startReceiver(() => freed), await rig.signUp()];
  await me.createWebhook(receiver.url);
  for (let games = 0; games < count; games++) await me.createGame({ kind: 'shortcut', seats: [ME] });
  await rig.handlers.stream({ Records: rig.records.splice(0) });
  const work = (messages) => rig.handlers.jobs(queueEvent(messages));
  return { rig, me, receiver, letGo, work, queued: rig.messages.splice(0) };
}

test('a slow receiver keeps one worker waiting, with four requests, and loses no event', async () => {
  const { rig, me, receiver, letGo, work, queued } = await hanging(30);
  const workers = [work(queued.splice(0, 10)), work(queued.splice(0, 10))];
  await Promise.race(workers);
  expect([receiver.requests.length, rig.messages.length]).toEqual([8, 10]);
  await work(queued);
  expect([receiver.requests.length, rig.messages.length]).toEqual([8, 20]);

  letGo();
  await Promise.all(workers);
  await rig.pass(MINUTE);
  expect(new Set(receiver.requests.map(({ headers }) => headers['webhook-id'])).size).toBe(30);
  expect([await me.webhooks().all(), rig.messages]).toMatchObject([[{ status: 'active' }], []]);
});

test('one that gives no answer in 15 seconds has failed, and is then left alone by every worker', async () => {
  const { rig, me, receiver, work, queued } = await hanging(11);
  const worker = work(queued.splice(0, 10));
  await soon(() => expect(receiver.requests).toHaveLength(4));
  await worker;
  await work(queued);
  expect([receiver.requests.length, rig.messages.length]).toEqual([4, 11]);
  expect(await me.webhooks().all()).toMatchObject([{ status: 'failing', lastError: 'no answer in 15 seconds' }]);
});

test('the hanging paths of one host keep only one worker waiting', async () => {
  const { rig, me, receiver, letGo, work, queued } = await hanging(1);
  const other = await rig.signUp();
  await other.createWebhook(`${receiver.url}/other`);
  await other.createGame({ kind: 'shortcut', seats: [ME] });
  await rig.handlers.stream({ Records: rig.records.splice(0) });
  const workers = [work(queued), work(rig.messages.splice(0))];
  await Promise.race(workers);
  expect(rig.messages).toHaveLength(1);
  letGo();
  await Promise.all(workers);
  expect([await me.webhooks().all(), await other.webhooks().all()].flat().map(({ status }) => status)).toEqual([
    'active',
    'active',
  ]);
});

test("a pause that one address is asked for does not hold up another's deliveries", async () => {
  const [rig, receiver] = [await startHastyRig(), await startReceiver()];
  for (const [query, status] of [
    ['throttled', 429],
    ['welcome', 204],
  ]) {
    Object.assign(receiver, { status, headers: { 'retry-after': '86400' } });
    const player = await rig.signUp();
    await player.createWebhook(`${receiver.url}?${query}`);
    await player.createGame({ kind: 'shortcut', seats: [ME] });
    await rig.settle();
  }
  expect(receiver.requests.map(({ path }) => path)).toEqual(['/hook?throttled', '/hook?welcome']);
});
