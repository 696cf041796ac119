import { describe, expect, test } from 'vitest';
import { accountKey } from '../../../../functions/platform/auth/accounts.ts';
import { socketEvent } from '../../../../infra/local/events.ts';
import { isWrite } from '../../../support/aws-faults.ts';
import { loseReply, overtake, startHastyRig, ticketFor } from '../../../support/interleaving.ts';
import { ADMIN_KEY, refusal } from '../../../support/rig.ts';
import { useRig } from '../../../support/use-rig.ts';

const rig = useRig();

async function device(caller, label?) {
  const { id, token } = await caller.createSession({ label });
  return Object.assign(caller.withToken(token), { session: id, token });
}

const works = (client) => client.getPlayer().then(Boolean, ({ status }) => (status === 401 ? false : status));
const whichWork = (clients) => Promise.all(clients.map(works));
const endSignUp = async (caller) => caller.endSession((await caller.sessions().all()).find(({ signUp }) => signUp).id);

test('each token is listed, and ends alone', async () => {
  const [me, stranger] = [await rig.signUp(), await rig.signUp()];
  const [phone, tablet] = [await device(me, 'phone'), await device(rig.admin.actAs(me.id))];
  const createdAt = new Date(rig.now).toISOString();
  expect(await phone.sessions().all()).toEqual([
    { id: expect.any(String), label: null, createdAt, current: false, signUp: true },
    { id: phone.session, label: 'phone', createdAt, current: true, signUp: false },
    { id: tablet.session, label: null, createdAt, current: false, signUp: false },
  ]);
  expect((await refusal(stranger.endSession(phone.session))).status).toBe(404);
  await tablet.endSession();
  expect(await whichWork([me, phone, tablet])).toEqual([true, true, false]);
  await endSignUp(phone);
  expect(await whichWork([me, phone])).toEqual([false, true]);
});

test("of eleven the oldest gives way, but not the sign-up token or the caller's, and ten fit one unit of reading", async () => {
  const me = await rig.signUp();
  const devices = [];
  for (let count = 0; count < 10; count++) devices.push(await device(devices[0] ?? me, '界'.repeat(64)));
  expect(await whichWork([me, ...devices.slice(0, 3)])).toEqual([true, true, false, true]);
  expect(await me.sessions().all()).toHaveLength(10);
  const [item] = await rig.table.get([accountKey(me.id)]);
  expect(Buffer.byteLength(Object.entries(item).join())).toBeLessThan(4096);
});

test('renewing ends every session, and deleting leaves none stored', async () => {
  const me = await rig.signUp();
  const phone = await device(me);
  const renewed = me.withToken((await phone.renewToken()).token);
  expect(await whichWork([me, phone, renewed])).toEqual([false, false, true]);
  const last = await device(renewed, 'a-label-to-forget');
  await last.deletePlayer();
  expect(await whichWork([renewed, last])).toEqual([false, false]);
  expect(JSON.stringify(await rig.table.get([accountKey(me.id)]))).not.toContain('a-label-to-forget');
});

test("a move with a session's token is one read and one write", async () => {
  const [game, white] = await rig.pair('chess');
  const phone = await device(white);
  rig.calls.length = 0;
  await phone.move(game, 'e4');
  expect(rig.calls).toEqual(['dynamodb:BatchGetItem', 'dynamodb:PutItem']);
});

describe('sockets and unused tickets', () => {
  const connect = async (name, ticket) => (await rig.handlers.socket(socketEvent('$connect', name, ticket))).statusCode;

  test.each([
    ['a session', ({ me, phone }) => me.endSession(phone.session), ['admin', 'me']],
    ['the sign-up token', ({ phone }) => endSignUp(phone), ['admin', 'phone']],
    ['a renewal', ({ phone }) => phone.renewToken(), []],
  ])('stop with %s', async (_, end, left) => {
    const [game, rival, me] = await rig.pair('chess', { visibility: 'private' });
    const phone = await device(me);
    const callers = { admin: { token: ADMIN_KEY, headers: { 'act-as': me.id } }, me, phone };
    const ticket = async (name, body?) => {
      const { token, headers } = callers[name];
      return new URL((await rig.request('POST', '/v1/socket-tickets', { token, headers, body })).json.url).search;
    };
    const unused = new Map();
    for (const name of Object.keys(callers)) {
      expect(await connect(name, await ticket(name))).toBe(200);
      expect(await connect(`${name} watching`, await ticket(name, { game: game.id }))).toBe(200);
      unused.set(name, await ticket(name));
    }
    await rig.settle();
    await end(callers);
    rig.pushes.length = 0;
    await rival.move(game, 'e4');
    await rig.settle();
    const hearers = rig.pushes.map(({ connection }) => connection).sort();
    expect(hearers).toEqual(left.flatMap((name) => [name, `${name} watching`]));
    for (const [name, late] of unused)
      expect(await connect(`${name} late`, late), name).toBe(left.includes(name) ? 200 : 401);
  });

  test('work for a player who has no sign-up token', async () => {
    const phone = await device(await rig.signUp());
    await endSignUp(phone);
    expect(await connect('alone', await ticketFor(rig, phone))).toBe(200);
  });
});

describe('races and faults', () => {
  test.each(['createSession', 'renewToken'])('a token that is ended meanwhile gets nothing by %s', async (method) => {
    const rig = await startHastyRig();
    const me = await rig.signUp();
    const stolen = await device(me);
    overtake(rig, isWrite, () => me.endSession(stolen.session));
    expect((await refusal(stolen[method]())).status).toBe(401);
    expect(await me.sessions().all()).toMatchObject([{ current: true }]);
  });

  test('a write whose reply is lost makes one session, and ends one', async () => {
    const rig = await startHastyRig();
    const me = await rig.signUp();
    loseReply(rig, isWrite);
    const phone = await device(me);
    expect(await phone.sessions().all()).toHaveLength(2);
    loseReply(rig, isWrite);
    await phone.endSession();
    expect(await whichWork([me, phone])).toEqual([true, false]);
  });

  test('nine who sign in at once all keep their tokens', async () => {
    const me = await rig.signUp();
    const devices = await Promise.all(Array.from({ length: 9 }, () => device(me)));
    expect(await whichWork(devices)).toEqual(Array(9).fill(true));
  });
});
