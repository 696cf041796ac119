import { beforeAll, expect, test } from 'vitest';
import { accountKey } from '../../../../functions/platform/auth/accounts.ts';
import { useRig } from '../../../support/use-rig.ts';

const rig = useRig();

const LONG = '界'.repeat(30);
const NAMES = ['Zelda', 'zeNO', 'Zoë', 'Zoe', 'Straße', 'Οδυσσέας', 'İpek', '🐟 fish', `${LONG}a`, `${LONG}b`];

const found = async (name) => (await rig.admin.players({ name, limit: 1 }).all()).map((player) => player.name);

beforeAll(() => Promise.all(NAMES.map((name) => rig.signUp(name))));

test.each([
  ['ZE', ['Zelda', 'zeNO']],
  ['zoe', ['Zoe']],
  ['ZOE\u0308', ['Zoë']],
  ['STRASS', ['Straße']],
  ['ΟΔΥΣ', ['Οδυσσέας']],
  ['ip', ['İpek']],
  ['🐟', ['🐟 fish']],
  [`${LONG}B`, [`${LONG}b`]],
  ['fish', []],
])('%s finds %j', async (start, names) => {
  expect(await found(start)).toEqual(names);
});

test('with no name every player is listed, and the table is not scanned', async () => {
  rig.calls.length = 0;
  expect((await found(undefined)).sort()).toEqual(NAMES.toSorted());
  expect(rig.calls).not.toContain('dynamodb:Scan');
});

test('a player moves with their name, and leaves the index with their deletion', async () => {
  const me = await rig.signUp('Before');
  await me.updatePlayer('me', { name: 'After' });
  expect([await found('bef'), await found('aft')]).toEqual([[], ['After']]);
  await me.deletePlayer();
  expect((await rig.table.get([accountKey(me.id)]))[0]).not.toHaveProperty('ix1s');
});

test('a player who was stored before the index is found after the first sweep, and keeps their token', async () => {
  const me = await rig.signUp('Veteran');
  const [{ ix1p, ix1s, data, ...item }] = await rig.table.get([accountKey(me.id)]);
  await rig.table.put({ ...item, data: JSON.stringify({ ...JSON.parse(data), tokenIssuedAt: undefined }) });
  expect(await found('vet')).toEqual([]);
  await rig.pass(0);
  expect(await found('vet')).toEqual(['Veteran']);
  expect(await me.sessions().all()).toMatchObject([{ createdAt: null, current: true, signUp: true }]);
});
