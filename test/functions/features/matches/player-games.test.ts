import { beforeAll, expect, test } from 'vitest';
import { writeCursor } from '../../../../functions/platform/http/paging.ts';
import { sortable } from '../../../../functions/platform/store/layout.ts';
import { ME, refusal } from '../../../support/rig.ts';
import { useRig } from '../../../support/use-rig.ts';

const rig = useRig();
const games = {};
let [me, rival, stranger] = [];

beforeAll(async () => {
  [me, rival, stranger] = await Promise.all([rig.signUp(), rig.signUp(), rig.signUp()]);
  for (const [name, kind, other, visibility] of [
    ['solo', 'crossword', ME, 'public'],
    ['unlisted', 'chess', { player: rival.id }, 'unlisted'],
    ['public', 'chess', { player: rival.id }, 'public'],
    ['private', 'crossword', { player: rival.id }, 'private'],
    ['open', 'chess', { open: true }, 'public'],
  ]) {
    rig.now += 1000;
    games[name] = await me.createGame({ kind, seats: [ME, other], visibility, metadata: { name } });
  }
  await rig.settle();
});

const listed = async (reader, query) =>
  (await reader.playerGames(me.id, query).all()).map(({ metadata }) => metadata.name);

test("a player's games are filtered by kind and opponent", async () => {
  expect(await listed(me, { kind: 'crossword' })).toEqual(['private', 'solo']);
  expect(await listed(rig.admin, { kind: 'chess', opponent: rival.id })).toEqual(['public', 'unlisted']);
  expect(await listed(me, { opponent: 'me' })).toEqual(['solo']);
  expect((await refusal(listed(me, { kind: 'go' }))).message).toMatch(/^kind: there is no game "go"/);
});

test('another player gets the public ones alone, even of those that they play in', async () => {
  expect(await listed(stranger, { limit: 1 })).toEqual(['open', 'public', 'solo']);
  expect(await listed(rival, { opponent: 'me' })).toEqual(['public']);
});

test("a stranger's cursor shows no game's id, and is theirs alone", async () => {
  const path = `/v1/players/${me.id}/games?limit=1`;
  const { next } = (await rig.request('GET', path, stranger)).json;
  const revealed = next + Buffer.from(next, 'base64url');
  expect(Object.values(games).filter(({ id }) => revealed.includes(id))).toEqual([]);
  expect((await rig.request('GET', `${path}&cursor=${next}`, rival)).status).toBe(400);
});

test('a plain cursor for the lobby, as the first release gave, is still taken', async () => {
  const { id, createdAt } = games.open;
  const cursor = writeCursor(['lobby', sortable(Date.parse(createdAt) + 1), `M#${id}`, '-']);
  expect((await rig.request('GET', `/v1/games?cursor=${cursor}`, stranger)).json.items).toMatchObject([{ id }]);
});
