import { describe, expect, test } from 'vitest';
import { sortable } from '../../../../functions/platform/store/layout.ts';
import { EXISTS } from '../../../../functions/platform/store/table.ts';
import { ask, TABLE_NAME } from '../../../../infra/local/store.ts';
import { crash, isWrite } from '../../../support/aws-faults.ts';
import { faithfully, listen, loseReply, startHastyRig } from '../../../support/interleaving.ts';
import { MINUTE, refusal } from '../../../support/rig.ts';
import { racingAtEveryCall, stoppingAtEveryCall } from '../../../support/stops.ts';

const KEYED = { idempotencyKey: 'key' };

const textsIn = async (rig, game) => (await rig.admin.messages(game).all()).map(({ text }) => text);
const wholeTable = async (rig) => JSON.stringify(await ask(rig.store, 'Scan', { TableName: TABLE_NAME }));

test('a request that stops at any call and is repeated sends one message', async () => {
  const rig = await startHastyRig();
  await stoppingAtEveryCall(rig, async (stop) => {
    const [game, white, black] = await rig.pair('chess');
    await stop(() => white.sendMessage(game, 'Once', KEYED));
    await black.sendMessage(game, 'Meanwhile');
    await white.sendMessage(game, 'Once', KEYED);
    expect((await textsIn(rig, game)).sort()).toEqual(['Meanwhile', 'Once']);
  });
});

test('a request that is overtaken at any call by its own repeat sends one message', async () => {
  const rig = await startHastyRig();
  await racingAtEveryCall(rig, async (race) => {
    const [game, white, black] = await rig.pair('chess');
    const send = () => white.sendMessage(game, 'Once', KEYED);
    const [first, repeat] = await race(send, () => send().finally(() => black.sendMessage(game, 'Later')));
    expect(first).toEqual(repeat);
    expect(await textsIn(rig, game)).toEqual(['Once', 'Later']);
  });
});

test.each(['MR#', 'MS#'])('with no key, a lost reply to the write of %s doubles nothing', async (prefix) => {
  const rig = await startHastyRig();
  const [game, white, black] = await rig.pair('chess');
  loseReply(
    rig,
    (call) => isWrite(call) && call.body.includes(prefix),
    () => black.sendMessage(game, 'Meanwhile'),
  );
  const path = `/v1/games/${game.id}/messages`;
  expect((await rig.request('POST', path, { token: white.token, body: { text: 'Once' } })).status).toBe(201);
  expect((await textsIn(rig, game)).sort()).toEqual(['Meanwhile', 'Once']);
});

test('a burst at the limit stops at 200 for the one seat, and numbers every message once', async () => {
  const rig = await startHastyRig();
  const [game, white, black] = await rig.pair('chess');
  for (let sent = 0; sent < 194; sent++) await white.sendMessage(game, 'Earlier');
  const senders = [...Array(11).fill(white), ...Array(5).fill(black)];
  const outcomes = await Promise.allSettled(senders.map((sender) => sender.sendMessage(game, 'At once')));
  expect(outcomes.flatMap(({ reason }) => reason?.code ?? [])).toEqual(Array(5).fill('limit-reached'));

  const all = await black.messages(game).all();
  expect(all.map(({ number }) => number)).toEqual(Array.from({ length: 205 }, (_, index) => index + 1));
  expect(all.filter(({ seat }) => seat === 0)).toHaveLength(200);
  expect((await wholeTable(rig)).match(/"MR#/g)).toHaveLength(205);

  await white.deletePlayer();
  expect(await textsIn(rig, game)).toEqual(Array(5).fill('At once'));
});

test('a message that races the deletion of its sender is not kept, whichever is overtaken', async () => {
  const rig = await startHastyRig();
  for (const order of [(both) => both, (both) => both.toReversed()]) {
    await racingAtEveryCall(rig, async (race) => {
      const [game, white, black] = await rig.pair('chess');
      await black.sendMessage(game, 'Kept');
      await race(...order([() => white.sendMessage(game, 'Private'), () => white.deletePlayer()]));
      expect(await textsIn(rig, game)).toEqual(['Kept']);
      expect(await wholeTable(rig)).not.toMatch(RegExp(`Private|P#${white.id}"},"sk":{"S":"MR#`));
    });
  }
});

test("a deletion that stops at any call is finished by the sweep, and a late event does not tell the player's words", async () => {
  const rig = await startHastyRig();
  await stoppingAtEveryCall(rig, async (stop) => {
    const [game, white, black] = await rig.pair('chess');
    await listen(rig, black);
    for (const text of ['Private', 'Private too']) await white.sendMessage(game, text);
    const late = rig.records.splice(0);
    await stop(() => white.deletePlayer());
    await white.deletePlayer().catch(() => {});
    await rig.pass(MINUTE);
    rig.records.push(...late);
    await rig.settle();
    expect((await wholeTable(rig)) + JSON.stringify(rig.pushes)).not.toContain('Private');
    expect(await textsIn(rig, game)).toEqual([]);
  });
});

test('a request that stopped before its message was written cannot be repeated past a block', async () => {
  const rig = await startHastyRig();
  const [game, white, black] = await rig.pair('chess');
  rig.intercept = (call, next) => (isWrite(call) && call.body.includes('MS#') ? Promise.reject(crash()) : next(call));
  await refusal(white.sendMessage(game, 'Hello', KEYED));
  rig.intercept = faithfully;
  await black.block(white.id);
  expect(await refusal(white.sendMessage(game, 'Worse', KEYED))).toMatchObject({ status: 403 });
  expect(await textsIn(rig, game)).toEqual([]);
});

describe('a message that cannot be read', () => {
  async function withOneUnreadable() {
    const rig = await startHastyRig();
    rig.tolerated.push('UnreadableItems');
    const [game, white, black] = await rig.pair('chess');
    await white.sendMessage(game, 'Private');
    await black.sendMessage(game, 'Unreadable');
    await rig.settle();
    const key = { pk: `MS#${game.id}`, sk: `MS#${sortable(2)}` };
    const setFormat = (format) => rig.table.update(key, { format }, EXISTS);
    await setFormat(99);
    return { rig, game, white, mend: () => setFormat(1) };
  }

  test('is left out of the list', async () => {
    const { rig, game } = await withOneUnreadable();
    expect(await textsIn(rig, game)).toEqual(['Private']);
  });

  test("keeps a deletion open until the player's words are gone", async () => {
    const { rig, game, white, mend } = await withOneUnreadable();
    await white.deletePlayer();
    await mend();
    await rig.pass(61 * MINUTE);
    expect(await textsIn(rig, game)).toEqual(['Unreadable']);
  });
});
