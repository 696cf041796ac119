import { expect, test } from 'vitest';
import { logLine } from '../../../../functions/platform/log.ts';
import { overwrite } from '../../../support/items.ts';
import { ME, refusal } from '../../../support/rig.ts';
import { useRig } from '../../../support/use-rig.ts';

const rig = useRig();
const rename = ({ id }, name) =>
  overwrite(rig, `P#${id}`, ({ data }) => ({ data: { S: JSON.stringify({ ...JSON.parse(data.S), name }) } }));

test.each([
  ...['\u200b', '\u2060 \u200d', '\u3164', '\u2800', '\ufe0f', '\u00ad', '\u{e0041}'].map((name) => [name, /seen/]),
  ...['a\u202eb', 'a\u2067b', 'a\u202ab'].map((name) => [name, /turns text around/]),
  ...['Bot (level 5)', 'BOT  level-1', 'Ｂｏｔ (level ５)', 'B\u043et (lev\u200bel 2)'].map((name) => [name, /bot/]),
])('the new name %j is refused', async (name, cause) => {
  expect(await refusal(rig.api.signUp(name))).toMatchObject({ status: 400, message: expect.stringMatching(cause) });
});

test.each(['نامه\u200cها', '🐻\u200d❄\ufe0f', 'שלום\u200f', 'Botany 5', 'Robot (level 5)', 'e\u0301', '7'])(
  '%j is a name',
  async (name) => {
    expect((await rig.api.signUp(name)).name).toBe(name);
  },
);

test('an external id finds its player whatever name is sent, and a refused name claims none', async () => {
  await refusal(rig.admin.ensurePlayer('chat:1', '\u200b'));
  const { id, token } = await rig.admin.ensurePlayer('chat:1', 'member');
  expect([token === undefined, (await rig.admin.ensurePlayer('chat:1', '\u200b')).id]).toEqual([false, id]);
});

test.each([
  ['Bot (level 5)', 'Player "Bot (level 5)"'],
  ['left\u202eright', 'leftright'],
])('the stored name %j is shown in games as %j', async (name, shown) => {
  const me = await rig.signUp();
  await rename(me, name);
  const { game, message } = await me.act(await me.createGame({ kind: 'chess', seats: [ME, { bot: 5 }] }), 'resign');
  expect(game.seats.map((seat) => seat.name)).toEqual([shown, 'Bot (level 5)']);
  expect(message).toBe(`${shown} resigns. Bot (level 5) wins`);
});

test('a line of the log holds no control character, and loses none', async () => {
  await rig.request('GET', '/v1/games/%C2%9B%E2%80%AE%7F');
  const { level, ...fields } = rig.logs.at(-1);
  expect(logLine(level, fields)).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(logLine(level, fields)).id).toBe('\x9b\u202e\x7f');
});
