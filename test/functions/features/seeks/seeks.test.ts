import { describe, expect, test } from 'vitest';
import { liveGamesOf } from '../../../../functions/features/matches/store/rows.ts';
import { indexed } from '../../../../functions/platform/store/layout.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { bagWith } from '../../../client/web/bag.ts';
import { startHastyRig } from '../../../support/interleaving.ts';
import { garbled, overwrite } from '../../../support/items.ts';
import { DAY, ME, MINUTE, refusal, SECOND } from '../../../support/rig.ts';
import { useRig } from '../../../support/use-rig.ts';
import { newTerms, pooledSeeks, signUps } from './pools.ts';

const rig = useRig();
const FEN = '4k3/8/8/8/8/8/8/4K2R w K - 0 1';

const post = ({ token }, body, key?) =>
  rig.request('POST', '/v1/seeks', { token, body, headers: key && { 'idempotency-key': key } });

async function rated(rating) {
  const player = await rig.signUp();
  const body = { ratings: { chess: { rating } } };
  await rig.admin.updatePlayer(player.id, body);
  return player;
}

test('the first waits in the lobby, asks again in vain, and is met by the second', async () => {
  const [[host, guest], terms] = [await signUps(rig, 2), newTerms()];
  const [first, again] = [await post(host, terms, 'first'), await post(host, { ...terms, waitSeconds: 5 }, 'again')];
  const { id } = first.json;
  expect(first).toMatchObject({ status: 201, json: { status: 'waiting', seek: { waitSeconds: 600 } } });
  expect(again).toMatchObject({ status: 200, json: first.json });
  expect((await guest.lobby().all()).map((game) => game.id)).toContain(id);

  const met = await post(guest, terms, 'met');
  expect(met).toMatchObject({ status: 200, json: { ...terms, id, status: 'active' } });
  await rig.pass(MINUTE);
  const repeats = [
    await post(host, terms, 'first'),
    await post(host, { ...terms, waitSeconds: 5 }, 'again'),
    await post(guest, terms, 'met'),
  ];
  expect(repeats.map(({ status, json }) => [status, json.id])).toEqual([201, 200, 200].map((status) => [status, id]));
  expect((await post(guest, newTerms(), 'met')).json.code).toBe('idempotency-key-reused');
  expect((await post(guest, terms)).status).toBe(201);
});

describe('terms', () => {
  async function meet(one, other) {
    const [[host, guest], terms] = [await signUps(rig, 2), newTerms()];
    const { id } = await host.seek({ ...terms, ...one });
    return (await guest.seek({ ...terms, ...other })).id === id;
  }
  const crossword = (options) => ({ kind: 'crossword', options });

  test.each([
    [{}, { rated: false, options: {}, ratingRange: null, waitSeconds: 30 }],
    [{ clock: undefined }, { clock: null }],
    [{ clock: { initialSeconds: 7, incrementSeconds: 1 } }, { clock: { incrementSeconds: 1, initialSeconds: 7 } }],
    [{}, { options: { chess960: false } }],
    [{ options: { chess960: true } }, { options: { chess960: true } }],
    [{ options: { fen: FEN } }, { options: { fen: FEN } }],
    [crossword(undefined), crossword({ lexicon: 'en', tiles: 'en' })],
  ])('%j meets %j', async (one, other) => expect(await meet(one, other)).toBe(true));

  test.each([
    [{}, { rated: true }],
    [{}, { kind: 'crossword' }],
    [{}, { clock: null }],
    [{}, { options: { fen: FEN } }],
    [{ options: { chess960: true } }, { options: { chess960: 5 } }],
    [crossword({}), crossword({ bag: bagWith('AEINRST') })],
    [crossword({ bag: bagWith('AEINRST') }), crossword({ bag: bagWith('QVVWW') })],
  ])('%j does not meet %j', async (one, other) => expect(await meet(one, other)).toBe(false));

  test("a game's shown options can be sought as they are", async () => {
    const { options } = await (await rig.signUp()).createGame({ kind: 'crossword', seats: [ME, ME] });
    expect(await meet(crossword(options), crossword({}))).toBe(true);
  });

  test.each([
    [{ kind: 'go' }, /^kind: there is no game "go"/],
    [{ kind: 'shortcut' }, /^kind: a seek is for two/],
    [{ options: { colour: 'white' } }, /^options.colour: unknown field/],
    [{ options: { fen: 'nonsense' } }, /FEN/],
    [{ options: { fen: FEN }, rated: true }, /^rated: /],
    [{ ratingRange: [1600, 1400] }, /^ratingRange: expected the lower rating first/],
    [{ ratingRange: [1600] }, /^ratingRange/],
    [{ waitSeconds: 0 }, /^waitSeconds/],
  ])('%j is refused before anything is written', async (fault, detail) => {
    const player = await rig.signUp();
    rig.calls.length = 0;
    expect((await refusal(player.seek({ kind: 'chess', ...fault }))).message).toMatch(detail);
    expect(rig.calls.filter((call) => call !== 'dynamodb:BatchGetItem')).toEqual([]);
  });
});

test('a seek is not led to a game that its player created with the same key', async () => {
  const [[host, guest], terms] = [await signUps(rig, 2), newTerms()];
  for (const idempotencyKey of ['key', 'seek key']) {
    await host.createGame({ kind: 'chess', seats: [ME, { open: true }], options: { fen: FEN } }, { idempotencyKey });
  }
  await host.seek(terms, { idempotencyKey: 'key' });
  expect((await guest.seek(terms)).state.fen).not.toBe(FEN);
});

test("each must be in the other's range, and of several the longest waiting is met", async () => {
  const terms = newTerms();
  const seek = async (rating, ratingRange?) => (await (await rated(rating)).seek({ ...terms, ratingRange })).id;
  const waiting = [await seek(2200, [1900, 2000]), await seek(1800, [1900, 2000]), await seek(1700, [1900, 2000])];
  expect(new Set(waiting).size).toBe(3);
  expect(await seek(2000, [1700, 1800])).toBe(waiting[1]);
  expect(await seek(1900)).toBe(waiting[0]);
  expect((await (await rig.signUp()).seek(terms)).status).toBe('waiting');
});

test('two of whom either has blocked the other both wait, and are met by others', async () => {
  const [me, pest, ...others] = await signUps(rig, 4);
  await me.block(pest.id);
  for (const [first, second] of [
    [me, pest],
    [pest, me],
  ]) {
    const terms = newTerms();
    const waiting = [await first.seek(terms), await second.seek(terms)];
    const met = [await others[0].seek(terms), await others[1].seek(terms)];
    expect(met.map(({ id }) => id)).toEqual(waiting.map(({ id }) => id));
  }
});

test.each([
  ['aborted', (game, host) => host.act(game, 'abort'), 'aborted'],
  ['taken from the lobby', async (game) => (await rig.signUp()).join(game), 'active'],
  ['past its time', () => (rig.now += 10 * MINUTE), 'aborted'],
  ["a suspended player's", (_, { id }) => rig.admin.updatePlayer(id, { suspended: true }), 'aborted'],
  ["a deleted player's", (_, host) => host.deletePlayer(), 'aborted'],
])('a seek that is %s meets nobody', async (_, end, status) => {
  const [[host, guest], terms] = [await signUps(rig, 2), newTerms()];
  const game = await host.seek(terms);
  await end(game, host);
  expect((await guest.seek(terms)).status).toBe('waiting');
  await rig.settle();
  expect((await guest.getGame(game)).status).toBe(status);
});

test('a new name or a suspension leaves a running game alone', async () => {
  const [[host, guest], terms] = [await signUps(rig, 2), newTerms()];
  const game = await host.seek(terms);
  await rig.admin.updatePlayer(host.id, { name: 'Renamed' });
  await guest.seek(terms);
  await rig.admin.updatePlayer(host.id, { suspended: true });
  await rig.pass(MINUTE);
  expect((await guest.getGame(game)).status).toBe('active');
});

test('a game that cannot be read holds up no other, and is met once it is mended', async () => {
  const own = await startHastyRig();
  own.tolerated.push('UnreadableItems');
  const [[host, ...others], terms] = [await signUps(own, 4), { ...newTerms(), waitSeconds: DAY / SECOND }];
  const game = await host.seek(terms);
  const mend = await overwrite(own, `M#${game.id}`, garbled);
  await own.pass(MINUTE);
  expect((await others[0].seek(terms)).id).toBe((await others[1].seek(terms)).id);
  await mend();
  expect((await others[2].seek(terms)).id).toBe(game.id);
});

test('at most 100 wait on the same terms, and their pool empties by itself', async () => {
  const own = await startHastyRig();
  const [players, terms] = [await signUps(own, 102), newTerms()];
  const picky = { ...terms, ratingRange: [2000, 2100] };
  for (const player of players.slice(2)) await player.seek(picky);
  expect(await refusal(players[0].seek(picky))).toMatchObject({ code: 'limit-reached' });
  await own.admin.updatePlayer(players[1].id, { ratings: { chess: { rating: 2000 } } });
  expect((await players[1].seek(terms)).status).toBe('active');

  await own.pass(MINUTE);
  expect(await pooledSeeks(own)).toHaveLength(99);
  await own.pass(10 * MINUTE);
  expect(await pooledSeeks(own)).toEqual([]);
});

test('the limit on unfinished games refuses a new seek, but not asking again for the one that waits', async () => {
  const own = await startHastyRig();
  const [player, terms] = [await own.signUp(), newTerms()];
  const { id } = await player.seek(terms);
  await own.settle();
  const place = indexed(liveGamesOf(player.id, 'joined'), '0');
  for (let row = 1; row < LIMITS.gamesPerPlayer; row++) {
    await own.table.put({ pk: `P#${player.id}`, sk: `G#0#${row}`, format: 1, ...place });
  }
  expect(await refusal(player.seek(newTerms()))).toMatchObject({ code: 'limit-reached' });
  expect((await player.seek(terms)).id).toBe(id);
});
