// Records a fixture of all that is stored today, when a format is new: npx tsx THIS_FILE NUMBER
import { writeFileSync } from 'node:fs';
import sealedBids from '../../../../examples/sealed-bids.ts';
import { socketEvent } from '../../../../infra/local/events.ts';
import { ask, TABLE_NAME } from '../../../../infra/local/store.ts';
import { ADMIN_KEY, alternate, DAY, ME, startRig } from '../../../support/rig.ts';
import { recordClub } from './record-club.ts';

const rig = await startRig({ games: [sealedBids] });
const [one, two, leaver] = [await rig.signUp('one'), await rig.signUp('twö'), await rig.signUp('leaver')];
const games = {};

async function start(name, kind, terms = {}, rival = two) {
  rig.now += 1234;
  const { id } = await one.createGame({ kind, seats: [ME, { player: rival.id }], ...terms }, { idempotencyKey: name });
  games[name] = id;
  return terms.seats ? one.getGame(id) : rival.join(id);
}

const castles = 'e4 a6 e5 d5 exd6 Nf6 dxc7 e6 Nf3 Be7 Be2 O-O cxb8=N Rxb8 O-O';
const chess = await alternate(
  await start('chess', 'chess', { clock: { initialSeconds: 30 * 86_400, incrementSeconds: 5 } }),
  [one, two],
  castles,
);
await two.move(chess, 'h6');
for (const [player, action] of [
  [two, 'offer-takeback'],
  [one, 'accept-takeback'],
  [one, 'offer-draw'],
  [two, 'decline-draw'],
  [two, 'offer-draw'],
]) {
  await player.act(chess, action);
}
await two.move(chess, 'h5', { idempotencyKey: 'h5' });
await alternate(await start('rated', 'chess', { rated: true, metadata: { room: '7' } }), [one, two], 'f3 e5 g4 Qh4');
await alternate(await start('timed out', 'chess', { clock: { perMoveSeconds: 60 } }), [one, two], 'e4 e5');
await start('chess960', 'chess', { seats: [{ bot: 1 }, ME], options: { chess960: 7 } });
await alternate(
  await start('set up', 'chess', { options: { fen: '7k/P7/8/8/8/8/8/4K3 w - - 0 1' } }),
  [one, two],
  'a8=R',
);
await start('open', 'crossword', { seats: [ME, { open: true }], visibility: 'public', options: { tiles: 'es' } });
await two.act(await start('declined', 'chess', { seats: [ME, { player: two.id }], visibility: 'private' }), 'decline');
await start('left', 'chess', {}, leaver);
await alternate(await start('shortcut', 'shortcut', { seats: [ME], options: { lexicon: 'en' } }), [one], 'quit');
await one.move(
  await start('shortcut in play', 'shortcut', {
    seats: [ME],
    options: { hand: [...'ab'].map((letter) => ({ letter, points: 2 })) },
  }),
  '0 b',
);

const hint = async (game) => (await one.legalMoves(game).page()).items[0].move;
const rackOf = async (game) => {
  const { state, turn } = await one.getGame(game);
  return state.racks[turn].filter((tile) => tile !== '?').join('');
};
const words = await start('crossword', 'crossword', { seats: [ME, ME, ME], options: { challenge: 'five-point' } });
for (const move of [
  async () => `8H ${await rackOf(words)}`,
  () => 'challenge',
  hint,
  () => 'challenge',
  async () => `-${await rackOf(words)}`,
  () => 'pass',
]) {
  await one.move(words, await move(words));
}
await one.act(words, 'resign', { seat: 2 });
const whole = await start('whole crossword', 'crossword', { seats: [ME, ME] });
while ((await one.getGame(whole)).status === 'active') await one.move(whole, await hint(whole));

const options = { layout: 'large', distribution: 'large', rackSize: 9, bingoBonus: 75, hints: false };
const late = await start('overtime', 'crossword', {
  options,
  clock: { initialSeconds: 60, incrementSeconds: 0, overtimeSeconds: 600 },
});
await alternate(late, [one, two], '- -');
rig.now += 150_000;
await alternate(await one.getGame(late), [one, two], '- - - -');
games.rematch = (await two.rematch(late)).id;
const bids = await start('sealed bids', 'sealed-bids', { clock: { perMoveSeconds: 30 * 86_400 } });
await two.move(bids, (await two.legalMoves(bids).page()).items[0].move);

await rig.settle();
await leaver.deletePlayer();
await rig.pass(DAY);
await rig.admin.ensurePlayer('chat:1', 'member');
await two.createWebhook('https://hooks.example/in');
const club = await recordClub(rig);
const ticket = async (body) =>
  new URL((await rig.request('POST', '/v1/socket-tickets', { token: one.token, body })).json.url).search.slice(1);
await rig.handlers.socket(socketEvent('$connect', 'spectator', await ticket({ game: bids.id })));
await rig.handlers.socket(socketEvent('$connect', 'connection', await ticket()));

const ofGames = Object.values(games).flatMap((id) => [`/v1/games/${id}`, `/v1/games/${id}/moves`]);
const reads = [
  ...[...ofGames, '/v1/players/me', '/v1/games', '/v1/leaderboards/chess'].map((path) => [path, one.token]),
  ...['/v1/webhooks', '/v1/players/me/games', '/v1/players/me/games?turn=mine'].map((path) => [path, two.token]),
  ['/v1/games?status=aborted', ADMIN_KEY],
  ...club.paths.map((path) => [path, club.token]),
];
const replies = [];
for (const [path, token] of reads)
  replies.push({ path, token, reply: (await rig.request('GET', path, { token })).json });

const fixture = { now: rig.now, tokens: [one.token, two.token], ticket: await ticket(), games, club, replies };
fixture.items = (await ask(rig.store, 'Scan', { TableName: TABLE_NAME })).Items;
// Messages are worked out on each read, so a later version may word them better.
const text = JSON.stringify(fixture, (name, value) => (name === 'message' ? undefined : value));
writeFileSync(`test/fixtures/format-${process.argv[2]}.json`, `${text.replace(/\{"(path|pk)"/g, '\n$&')}\n`, {
  flag: 'wx',
});
await rig.close();
