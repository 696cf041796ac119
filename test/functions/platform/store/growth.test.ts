import { decode, encode } from '@msgpack/msgpack';
import { describe, expect, test } from 'vitest';
import { WAKE_UPS } from '../../../../functions/platform/store/wake-ups.ts';
import { overwrite, storedItem } from '../../../support/items.ts';
import { alternate, ME, MINUTE } from '../../../support/rig.ts';
import { useRig } from '../../../support/use-rig.ts';

const rig = useRig();
const rowIn = ({ data }) => decode(Buffer.from(data.B, 'base64'));
const formatOf = async ({ id }) => (await storedItem(rig, `M#${id}`)).format.N;
const FUTURE = { future: { M: { list: { L: [{ BOOL: true }] } } } };
const SEATS = 8;

describe('what a later version added is written back as it was', () => {
  test('in a match: a field, a field of a seat, and an attribute', async () => {
    const [host, guest] = [await rig.signUp(), await rig.signUp()];
    const game = await host.createGame({ kind: 'chess', seats: [ME, { open: true }], rated: true });
    await overwrite(rig, `M#${game.id}`, (item) => {
      const row = Object.assign(Array(30).fill(null), rowIn(item), { 29: { later: 1 } });
      row[SEATS] = row[SEATS].map((seat) => [...seat, 'later']);
      return { ...FUTURE, data: { B: Buffer.from(encode(row)).toString('base64') } };
    });
    const ended = await alternate(await guest.join(game), [host, guest], 'f3 e5 g4 Qh4');
    await rig.settle();
    const item = await storedItem(rig, `M#${game.id}`);
    expect([item.future, rowIn(item)[29], rowIn(item)[SEATS].map((seat) => seat.at(-1))]).toEqual([
      FUTURE.future,
      { later: 1 },
      ['later', 'later'],
    ]);
    expect(JSON.stringify(ended)).not.toContain('later');
  });

  test('in a player: a field, and an attribute', async () => {
    const me = await rig.signUp();
    await overwrite(rig, `P#${me.id}`, ({ data }) => ({
      ...FUTURE,
      data: { S: JSON.stringify({ ...JSON.parse(data.S), later: 1 }) },
    }));
    await me.renewToken();
    const { future, data } = await storedItem(rig, `P#${me.id}`);
    expect([future, JSON.parse(data.S).later]).toEqual([FUTURE.future, 1]);
  });
});

test('a match is written in format 2 only once it holds what format 1 cannot', async () => {
  const me = await rig.signUp();
  const create = (options) => me.createGame({ kind: 'shortcut', seats: [ME], options });
  const [plain, reckoned] = [await create({}), await create({ lexicon: 'en' })];
  expect([await formatOf(plain), await formatOf(reckoned)]).toEqual(['1', '1']);
  for (const game of [plain, reckoned]) await me.act(game, 'resign');
  expect([await formatOf(plain), await formatOf(reckoned)]).toEqual(['1', '2']);
});

test("a new player has every field that format 1's code reads", async () => {
  const { format, data } = await storedItem(rig, `P#${(await rig.signUp()).id}`);
  expect([format.N, JSON.parse(data.S)]).toMatchObject([
    '1',
    { ratings: [], counted: {}, webhooks: [], sockets: [], externalId: null },
  ]);
});

test('wake-ups are spread over every partition, and each is swept', async () => {
  const me = await rig.signUp();
  const partitions = new Set();
  for (let games = 0; games < 60; games++, rig.now++) {
    const { id } = await me.createGame({ kind: 'chess', seats: [ME, ME], clock: { perMoveSeconds: 600 } });
    partitions.add((await storedItem(rig, `M#${id}`)).ix2p.S);
  }
  expect(partitions).toEqual(new Set(WAKE_UPS.map(({ partition }) => partition)));
  await rig.settle();
  await rig.pass(11 * MINUTE);
  expect(await me.myGames({ status: 'aborted' }).all()).toHaveLength(60);
});
