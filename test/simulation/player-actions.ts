import { ACTIVITIES } from './activities.ts';
import { change, creation } from './changes.ts';
import { askForTicket, connect, read, request } from './network.ts';

const GAMES_AT_ONCE = 3;
const ACTIONS = [
  [4, 'offer-draw'],
  [1, 'offer-takeback'],
  [4, 'resign'],
  [1, 'abort'],
  [1, 'accept-draw'],
];

const act = (world, player, game, action) =>
  request(world, player, change(game.id, player.id, action), (client, key) => client.act(game, action, key));

const join = (world, player, game) =>
  request(world, player, change(game.id, player.id, 'join'), (client, key) => client.join(game, key));

/** A placement always names its version: on another board, the same text would be recorded as another word. */
function move(world, player, game, text) {
  const isPlacement = game.kind === 'crossword' && text !== '-';
  const version = isPlacement || world.chance.percent(30) ? game.version : undefined;
  const what = change(game.id, player.id, `move ${text}`);
  return request(world, player, what, (client, key) => client.move(game, text, { ...key, version }));
}

async function candidates(world, player, game) {
  if (game.kind === 'crossword' && (game.rated || world.chance.percent(50))) return ['-'];
  const page = await read(world, player, (client) => client.legalMoves(game, { limit: 30 }).page());
  return page?.items.length > 0 ? page.items.map((item) => item.move) : ['nonsense'];
}

/** Now and then from two windows at once. */
async function play(world, player, game) {
  const { chance, scheduler } = world;
  const moves = await candidates(world, player, game);
  const click = () => move(world, player, game, chance.percent(3) ? 'nonsense' : chance.among(moves));
  const other = chance.percent(15) && scheduler.spawn(click);
  await click();
  if (other) await scheduler.join(other);
}

function create(world, player) {
  const rivals = world.members.filter((member) => member !== player).map(({ id }) => id);
  const tag = String(world.operations);
  const game = { ...world.propose(world.chance, rivals.length > 0 ? rivals : [player.id]), metadata: { tag } };
  return request(world, player, creation(tag), (client, key) => client.createGame(game, key));
}

const watch = (world, player, game) => read(world, player, (client) => client.getGame(game));

const askForRematch = (world, player, game) => read(world, player, (client) => client.rematch(game));

async function spectate(world, player, game) {
  const ticket = await read(world, player, askForTicket({ game: game.id }));
  if (ticket) await connect(world, `spectator ${world.operations}`, ticket);
}

function browse(world, player) {
  const query = world.chance.among([{ limit: 3 }, { turn: 'mine' }, { status: 'waiting' }]);
  return read(world, player, (client) => client.myGames(query).page());
}

async function visitLobby(world, player) {
  const page = await read(world, player, (client) => client.lobby().page());
  if (page?.items.length > 0) await join(world, player, world.chance.among(page.items));
}

const answerInvitation = (world, player, game) =>
  world.chance.percent(90) ? join(world, player, game) : act(world, player, game, 'decline');

const answerOffer = (world, player, game) =>
  act(world, player, game, `${world.chance.among(['accept', 'decline'])}-${game.offers[0].type}`);

const regret = (world, player, game) => act(world, player, game, 'offer-takeback');

const indulge = (world, player, game) => act(world, player, game, world.chance.weighted(ACTIONS));

/** Does one thing that a player might, going by what has been seen of the games, which may be out of date. */
export function doSomething(world, player) {
  const { chance } = world;
  const all = [...world.sightings.live.values()];
  const isMine = (seat) => seat?.player === player.id;
  const mine = all.filter(({ seats }) => seats.some((seat) => isMine(seat) && seat.joined && !seat.dropped));
  const invitations = all.filter(({ seats }) => seats.some((seat) => isMine(seat) && !seat.joined));
  const myTurn = mine.filter(({ seats, toMove }) => toMove.some((seat) => isMine(seats[seat])));
  const onOffer = mine.filter(({ offers }) => offers.length > 0);
  const againstBots = mine.filter(({ seats, toMove }) => toMove.some((seat) => seats[seat].bot));
  const friendlies = mine.filter(({ kind, rated, moveCount }) => kind === 'chess' && !rated && moveCount > 1);
  const inOneOf = (weight, games, habit) => [
    games.length > 0 ? weight : 0,
    () => habit(world, player, chance.among(games)),
  ];
  return chance.weighted([
    inOneOf(150, myTurn, play),
    inOneOf(40, invitations, answerInvitation),
    inOneOf(40, onOffer, answerOffer),
    inOneOf(20, againstBots, watch),
    inOneOf(8, friendlies, regret),
    inOneOf(5, mine, indulge),
    inOneOf(4, mine, play),
    inOneOf(4, all, watch),
    inOneOf(2, all, spectate),
    inOneOf(2, [world.sightings.lastEnded.get(player.id) ?? []].flat(), askForRematch),
    [mine.length < GAMES_AT_ONCE ? 15 : 1, () => create(world, player)],
    [all.some(({ seats }) => seats.some((seat) => !seat.player && !seat.bot)) ? 4 : 0, () => visitLobby(world, player)],
    [2, () => browse(world, player)],
    ...ACTIVITIES.flatMap(({ habits }) => habits(world, player)),
  ])();
}
