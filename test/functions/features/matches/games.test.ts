import { expect, test } from 'vitest';
import { alternate, ME, refusal } from '../../../support/rig.ts';
import { useRig } from '../../../support/use-rig.ts';

const rig = useRig();
const idsIn = async (list) => (await list.all()).map(({ id }) => id);

test('an earlier position is the game as it stood', async () => {
  const [game, ...players] = await rig.pair('chess');
  const early = await alternate(game, players, 'f3 e5');
  const { version } = await alternate(early, players, 'g4 Qh4');
  expect(await players[1].getGame(game, { after: 2 })).toEqual({ ...early, version, allowedActions: [] });
  expect(await players[1].boardText(game, { after: 0 })).toContain('2 P P P P P P P P 2');
});

test('a dry run shows the game as it would stand, and stores nothing', async () => {
  const [game, white] = await rig.pair('chess');
  const imagined = await white.move(game, 'e4', { dryRun: true });
  expect((await white.getGame(game)).version).toBe(game.version);
  expect(await white.move(game, 'e4')).toEqual(imagined);
});

test('an ETag holds until the game changes, for that viewer and position only', async () => {
  const [game, white, black] = await rig.pair('chess');
  const read = (player, headers?, query = '') =>
    rig.request('GET', `/v1/games/${game.id}${query}`, { token: player.token, headers });
  const seen = { 'if-none-match': `W/${(await read(white)).headers.get('etag')}` };
  const statuses = [await read(white, seen), await read(black, seen), await read(white, seen, '?after=0')];
  await white.move(game, 'e4');
  expect([...statuses, await read(white, seen)].map(({ status }) => status)).toEqual([304, 200, 200, 200]);
});

test.each(['shortcut', 'chess', 'crossword'])('%s has a PNG board', async (kind) => {
  const me = await rig.signUp();
  const png = Buffer.from(
    await me.boardPng(await me.createGame({ kind, seats: kind === 'shortcut' ? [ME] : [ME, ME] })),
  );
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 720]);
});

test('an invited player sees no rack until they join', async () => {
  const [host, guest] = [await rig.signUp(), await rig.signUp()];
  const game = await host.createGame({ kind: 'crossword', seats: [ME, { player: guest.id }] });
  expect(await guest.getGame(game)).toMatchObject({ mySeats: [1], state: { racks: [null, null] } });
  expect((await guest.join(game)).state.racks[1]).toHaveLength(7);
});

test("a player's games are listed newest first, by status and by turn, a page at a time", async () => {
  const [me, rival] = [await rig.signUp(), await rig.signUp()];
  const create = (seats) => {
    rig.now += 1;
    return rival.createGame({ kind: 'chess', seats });
  };
  const invited = await create([ME, { player: me.id }]);
  const mine = await me.join(await create([{ open: true }, ME]));
  const theirs = await me.join(await create([ME, { open: true }]));
  const over = (await me.act(await me.join(await create([ME, { open: true }])), 'resign')).game;
  await rig.settle();

  expect(await idsIn(me.myGames({ limit: 1 }))).toEqual([over.id, theirs.id, mine.id, invited.id]);
  expect(await idsIn(me.myGames({ turn: 'mine', limit: 1 }))).toEqual([mine.id]);
  expect(await idsIn(me.myGames({ status: 'waiting' }))).toEqual([invited.id]);
  expect(await idsIn(me.myGames({ status: 'finished' }))).toEqual([over.id]);
  expect((await me.myGames({ limit: 4 }).page()).next).toBeNull();
  const { next } = await me.myGames({ limit: 1 }).page();
  expect(await refusal(rival.myGames().page(next))).toMatchObject({ code: 'invalid-request' });
  expect(rig.calls).not.toContain('dynamodb:Scan');
});

test('the lobby holds public games while a seat is open', async () => {
  const [host, guest] = [await rig.signUp(), await rig.signUp()];
  const open = (kind, visibility = 'public') => host.createGame({ kind, seats: [ME, { open: true }], visibility });
  const chess = await open('chess');
  rig.now += 1000;
  const crossword = await open('crossword');
  await open('chess', 'unlisted');
  await guest.join(await open('chess'));
  await host.act(await open('chess'), 'abort');
  expect(await idsIn(guest.lobby({ limit: 1 }))).toEqual([crossword.id, chess.id]);
  expect(await idsIn(rig.admin.lobby({ kind: 'chess' }))).toEqual([chess.id]);
  expect(await refusal(guest.allGames().all())).toMatchObject({ code: 'forbidden' });
});

test('the admin lists, aborts and exports any game, but sees no rack while it runs', async () => {
  const [game, ...players] = await rig.pair('crossword', { visibility: 'private' });
  await alternate(game, players, 'pass pass');
  expect(await idsIn(rig.admin.allGames({ kind: 'crossword', status: 'active' }))).toContain(game.id);
  const exported = await rig.admin.exportGames().all();
  expect(exported.map((each) => each.game.id).sort()).toEqual((await idsIn(rig.admin.allGames())).sort());
  expect(exported.find((each) => each.game.id === game.id)).toMatchObject({
    game: { state: { racks: [null, null] } },
    moves: [{ seat: 0 }, { seat: 1 }],
    record: expect.stringContaining('#player1'),
  });
  expect((await rig.admin.act(game, 'abort')).game.status).toBe('aborted');
});

test('the lobby is newest first, whatever the kinds', async () => {
  const me = await rig.signUp();
  const ids = [];
  for (const kind of ['chess', 'crossword', 'chess']) {
    rig.now += 1000;
    ids.unshift((await me.createGame({ kind, seats: [ME, { open: true }], visibility: 'public' })).id);
  }
  expect((await idsIn(me.lobby({ limit: 2 }))).slice(0, 3)).toEqual(ids);
  expect((await idsIn(me.lobby({ kind: 'chess', limit: 1 }))).slice(0, 2)).toEqual([ids[0], ids[2]]);
});

test('a game that is set up in a mate is over as it starts', async () => {
  const options = { fen: '7k/6Q1/6K1/8/8/8/8/8 b - - 0 1' };
  const [joined, white] = await rig.pair('chess', { options });
  const created = await white.createGame({ kind: 'chess', seats: [ME, { bot: 1 }], options });
  await rig.settle();
  const over = { status: 'finished', result: { winners: [0], reason: 'checkmate' } };
  expect([joined, created]).toMatchObject([over, over]);
});

test('games that are over are listed together, last ended first', async () => {
  const me = await rig.signUp();
  const games = [];
  for (; games.length < 4; rig.now++) games.push((await me.createGame({ kind: 'chess', seats: [ME, ME] })).id);
  for (const [index, action] of [
    [1, 'resign'],
    [2, 'abort'],
    [0, 'resign'],
  ]) {
    rig.now++;
    await me.act(games[index], action);
  }
  await rig.settle();
  expect(await idsIn(me.myGames({ over: true, limit: 1 }))).toEqual([games[0], games[2], games[1]]);
  expect(await idsIn(me.myGames({ over: true, status: 'aborted' }))).toEqual([games[2]]);
  expect(await idsIn(me.myGames({ over: false }))).toEqual([games[3]]);
});
