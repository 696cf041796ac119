import { describe, expect, test } from 'vitest';
import { FEATURES } from '../../../functions/features/index.ts';
import { crash, isWrite, timeout } from '../../support/aws-faults.ts';
import { faithfully, listen, startHastyRig } from '../../support/interleaving.ts';
import { readTable } from '../../support/invariants.ts';
import { REQUESTS } from './writing-requests.ts';

const ROUTES = Object.assign({}, ...FEATURES.map(({ routes }) => routes));
const MOST_WRITES = 10;

async function prepare(rig, name, headers) {
  const { method, path, status = 200 } = ROUTES[name];
  const player = await rig.signUp();
  const { token = player.token, body, check, ...params } = await REQUESTS[name](rig, player);
  const send = () =>
    rig.request(
      method,
      path.replace(/\{(\w+)\}/g, (_, param) => params[param]),
      { token, body, headers },
    );
  async function succeed() {
    const reply = await send();
    expect(reply.status).toBe(status);
    await check(reply.json);
  }
  return { send, succeed };
}

/** Applies the write with this number and then fails it. Gives a way to ask whether there was one. */
function failAfterWrite(rig, number, error) {
  let writes = 0;
  rig.intercept = async (call, next) => {
    const reply = await next(call);
    if (!isWrite(call) || ++writes < number) return reply;
    rig.intercept = faithfully;
    throw error;
  };
  return () => writes === number;
}

test('every route that writes is tried here', () => {
  const writing = Object.keys(ROUTES).filter((name) => ROUTES[name].method !== 'GET');
  expect(Object.keys(REQUESTS).sort()).toEqual(writing.sort());
});

describe('a lost reply doubles nothing', () => {
  test.each(Object.keys(REQUESTS))('when the AWS SDK repeats any write of %s', async (name) => {
    const rig = await startHastyRig();
    await rig.admin.webhooks().all();
    let number = 1;
    for (; number <= MOST_WRITES; number++) {
      rig.intercept = faithfully;
      const { succeed } = await prepare(rig, name);
      const hasStruck = failAfterWrite(rig, number, timeout());
      await succeed();
      if (!hasStruck()) break;
    }
    expect(number).toBeGreaterThan(1);
    expect(number).toBeLessThanOrEqual(MOST_WRITES);
  });

  const keyed = Object.keys(REQUESTS).filter((name) => ROUTES[name].idempotent);
  test.each(keyed)('when %s fails after its write, and the caller repeats it with the same key', async (name) => {
    const rig = await startHastyRig();
    const { send, succeed } = await prepare(rig, name, { 'idempotency-key': 'once' });
    failAfterWrite(rig, 1, crash());
    expect((await send()).status).toBe(500);
    await succeed();
  });

  test.each([2, 3, 4])('when write %i of opening a socket is repeated', async (number) => {
    const rig = await startHastyRig();
    const player = await rig.signUp();
    const hasStruck = failAfterWrite(rig, number, timeout());
    await listen(rig, player);
    expect(hasStruck()).toBe(true);
    expect((await readTable(rig)).players).toMatchObject([{ sockets: [{ id: player.id }] }]);
  });
});
