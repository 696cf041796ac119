import { expect, test } from 'vitest';
import { ask, TABLE_NAME } from '../../../../infra/local/store.ts';
import { alternate, ME, refusal } from '../../../support/rig.ts';
import { useRig } from '../../../support/use-rig.ts';

const rig = useRig();

/** Every stored byte. */
async function everything() {
  const { Items } = await ask(rig.store, 'Scan', { TableName: TABLE_NAME });
  const values = Items.flatMap(Object.values);
  return values.map(({ S, B }) => S ?? Buffer.from(B ?? '', 'base64').toString()).join();
}

test('a token is stored only as a hash, and a new one ends the old at once', async () => {
  const me = await rig.signUp('Zoë 🐟');
  const { token } = await me.renewToken();
  expect(await refusal(me.getPlayer())).toMatchObject({ status: 401 });
  expect(await me.withToken(token).getPlayer()).toEqual({ id: me.id, name: 'Zoë 🐟', suspended: false, ratings: {} });
  expect(await everything()).not.toContain(token.slice(-32));
});

test('an external id makes one player, however many ask at once, and is free again after a deletion', async () => {
  const replies = await Promise.all(Array.from({ length: 6 }, () => rig.admin.ensurePlayer('chat#1', 'member')));
  expect(new Set(replies.map(({ id }) => id)).size).toBe(1);
  expect(replies.filter(({ token }) => token)).toHaveLength(1);
  await rig.admin.deletePlayer(replies[0].id);
  expect((await rig.admin.ensurePlayer('chat#1', 'member')).id).not.toBe(replies[0].id);
});

test('deleting a player resigns their games and takes their name out of everything', async () => {
  const [leaver, rival] = [await rig.signUp('the-name-to-forget'), await rig.signUp()];
  const start = async () =>
    rival.join(await leaver.createGame({ kind: 'chess', seats: [ME, { open: true }], rated: true }));
  const past = await alternate(await start(), [leaver, rival], 'f3 e5 g4 Qh4');
  const running = await alternate(await start(), [leaver, rival], 'e4 e5');
  const invitation = await rival.createGame({ kind: 'chess', seats: [ME, { player: leaver.id }] });
  await rig.settle();
  const notYetListed = await start();

  await leaver.deletePlayer();
  expect((await rival.getGame(running)).result).toEqual({ winners: [1], reason: 'resignation' });
  await rig.settle();
  expect((await rival.getGame(notYetListed)).result).toEqual({ winners: [1], reason: 'resignation' });
  expect((await rival.getGame(invitation)).status).toBe('aborted');
  expect(await rival.getGame(past)).toMatchObject({ moveCount: 4, seats: [{ name: null }, { name: 'player' }] });
  expect(await rival.leaderboard('chess').all()).toMatchObject([{ player: rival.id, games: 2 }]);
  expect(await everything()).not.toContain('the-name-to-forget');
  expect([(await refusal(leaver.getPlayer())).status, (await refusal(rival.getPlayer(leaver.id))).status]).toEqual([
    401, 404,
  ]);
});
