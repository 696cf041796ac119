import { expect, test } from 'vitest';
import { startHastyRig } from '../../../support/interleaving.ts';
import { storedItem } from '../../../support/items.ts';
import { ME, refusal } from '../../../support/rig.ts';
import { racingAtEveryCall } from '../../../support/stops.ts';
import { useRig } from '../../../support/use-rig.ts';

const rig = useRig();
const signUps = (count) => Promise.all(Array.from({ length: count }, () => rig.signUp()));
const blockedBy = async (player) => (await player.blocks().all()).map(({ player }) => player);

test('someone blocked cannot invite, join, ask for a rematch or write, until they are unblocked', async () => {
  const [over, me, pest] = await rig.pair('chess');
  await me.act(over, 'abort');
  const open = await me.createGame({ kind: 'chess', seats: [ME, { open: true }] });
  const approaches = [
    () => pest.createGame({ kind: 'chess', seats: [ME, { player: me.id }] }),
    () => pest.join(open),
    () => pest.rematch(over),
    () => pest.sendMessage(over, 'Again?'),
  ];
  expect(await me.block(pest.id)).toEqual({ player: pest.id, name: 'second' });
  for (const approach of approaches)
    expect(await refusal(approach())).toMatchObject({ status: 403, code: 'forbidden' });
  expect(await blockedBy(pest)).toEqual([]);

  await me.unblock(pest.id);
  for (const approach of approaches) await approach();
});

test('a game under way goes on, and a move reads no block', async () => {
  const [game, me, pest] = await rig.pair('chess');
  await pest.block(me.id);
  rig.calls.length = 0;
  await me.move(game, 'e4');
  expect(rig.calls).toEqual(['dynamodb:BatchGetItem', 'dynamodb:PutItem']);
});

test('blocking and unblocking can be repeated, and the last blocked is listed first', async () => {
  const [me, first, second] = await signUps(3);
  for (const { id } of [first, second, first]) await me.block(id);
  expect(await blockedBy(me)).toEqual([second.id, first.id]);
  for (const id of [first.id, first.id, 'nobody']) await me.unblock(id);
  expect(await blockedBy(me)).toEqual([second.id]);
});

test('oneself and nobody cannot be blocked', async () => {
  const [me, gone] = await signUps(2);
  await gone.deletePlayer();
  const details = [];
  for (const id of ['me', me.id, gone.id, 'nobody']) details.push((await refusal(me.block(id))).message);
  expect(details).toEqual([
    'player: you cannot block yourself',
    'player: you cannot block yourself',
    `player: there is no player ${gone.id}`,
    'player: there is no player nobody',
  ]);
});

test('of blocks made at once 100 stand, and a deleted player makes room', async () => {
  const [me, ...others] = await signUps(104);
  for (const { id } of others.slice(0, 95)) await me.block(id);
  const outcomes = await Promise.allSettled(others.slice(95).map(({ id }) => me.block(id)));
  expect(outcomes.flatMap(({ reason }) => reason?.code ?? [])).toEqual(Array(3).fill('limit-reached'));
  expect(await blockedBy(me)).toHaveLength(100);

  await others[0].deletePlayer();
  expect(await blockedBy(me)).toHaveLength(99);
  await me.block((await rig.signUp()).id);
  expect(await blockedBy(me)).toHaveLength(100);
});

test("a deleted player's blocks go, even one that races the deletion", async () => {
  const own = await startHastyRig();
  const [earlier, later] = [await own.signUp(), await own.signUp()];
  await racingAtEveryCall(own, async (race) => {
    const me = await own.signUp();
    await me.block(earlier.id);
    await race(
      () => me.block(later.id),
      () => me.deletePlayer(),
    );
    expect((await storedItem(own, `BL#${me.id}`)).data.S).toBe('[]');
  });
});
