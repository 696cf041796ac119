import { describe, expect, test } from 'vitest';
import { problem } from '../../functions/platform/http/reference.ts';
import { writeTrf } from '../../shared/index.ts';
import { ADMIN_KEY, ME } from '../support/rig.ts';
import { API_ROUTES, OPERATIONS } from '../support/routes.ts';
import { SWISS, swissUnderWay } from '../support/tournaments.ts';
import { useRig } from '../support/use-rig.ts';

const CALLERS = [
  'nobody',
  'bad token',
  'stranger',
  'opponent',
  'player',
  'admin',
  'admin as player',
  'stranger as player',
];

// The game is between the player, who is to move, and the opponent. The player in a path is the player.
// Those two are also in the first round of a tournament, which the player directs. A game to review is over.
// biome-ignore format: a table
const ACCESS = {
  //                  nobody bad  strngr oppnt player admin admin-as strngr-as
  health:             [200,  200, 200,   200,  200,   200,  200,     200],
  catalog:            [200,  200, 200,   200,  200,   200,  200,     200],
  getTileSet:         [200,  200, 200,   200,  200,   200,  200,     200],
  scoreWord:          [200,  200, 200,   200,  200,   200,  200,     200],
  rankWords:          [200,  200, 200,   200,  200,   200,  200,     200],
  findWords:          [200,  200, 200,   200,  200,   200,  200,     200],
  replayChess:        [200,  200, 200,   200,  200,   200,  200,     200],
  replayCrossword:    [200,  200, 200,   200,  200,   200,  200,     200],
  analyseChess:       [200,  200, 200,   200,  200,   200,  200,     200],
  analyseCrossword:   [200,  200, 200,   200,  200,   200,  200,     200],
  reviewChess:        [200,  200, 200,   200,  200,   200,  200,     200],
  reviewCrossword:    [200,  200, 200,   200,  200,   200,  200,     200],
  pairFile:           [200,  200, 200,   200,  200,   200,  200,     200],
  createPlayer:       [201,  401, 201,   201,  201,   201,  201,     403],
  getPlayer:          [401,  401, 200,   200,  200,   200,  200,     403],
  listPlayers:        [401,  401, 403,   403,  403,   200,  403,     403],
  updatePlayer:       [401,  401, 403,   403,  200,   200,  200,     403],
  createSession:      [401,  401, 201,   201,  201,   403,  201,     403],
  listSessions:       [401,  401, 200,   200,  200,   403,  200,     403],
  endSession:         [401,  401, 404,   404,  204,   403,  204,     403],
  renewToken:         [401,  401, 403,   403,  200,   200,  200,     403],
  deletePlayer:       [401,  401, 403,   403,  204,   204,  204,     403],
  listPlayerGames:    [401,  401, 200,   200,  200,   200,  200,     403],
  ratingHistory:      [401,  401, 200,   200,  200,   200,  200,     403],
  block:              [401,  401, 201,   201,  201,   403,  201,     403],
  listBlocks:         [401,  401, 200,   200,  200,   403,  200,     403],
  unblock:            [401,  401, 204,   204,  204,   403,  204,     403],
  seek:               [401,  401, 201,   201,  201,   403,  201,     403],
  sendMessage:        [401,  401, 403,   201,  201,   403,  201,     403],
  listMessages:       [401,  401, 403,   200,  200,   200,  200,     403],
  createTournament:   [401,  401, 201,   201,  201,   201,  201,     403],
  listTournaments:    [401,  401, 200,   200,  200,   200,  200,     403],
  getTournament:      [200,  401, 200,   200,  200,   200,  200,     403],
  updateTournament:   [401,  401, 403,   403,  200,   200,  200,     403],
  cancelTournament:   [401,  401, 403,   403,  204,   204,  204,     403],
  enterTournament:    [401,  401, 201,   200,  200,   400,  200,     403],
  withdrawEntrant:    [401,  401, 403,   403,  204,   204,  204,     403],
  grantBye:           [401,  401, 403,   403,  201,   403,  201,     403],
  revokeBye:          [401,  401, 403,   403,  204,   204,  204,     403],
  pairRound:          [401,  401, 403,   403,  200,   200,  200,     403],
  getRound:           [200,  401, 200,   200,  200,   200,  200,     403],
  listStandings:      [200,  401, 200,   200,  200,   200,  200,     403],
  tournamentRecord:   [200,  401, 200,   200,  200,   200,  200,     403],
  roundRecord:        [200,  401, 200,   200,  200,   200,  200,     403],
  leaderboard:        [401,  401, 200,   200,  200,   200,  200,     403],
  createWebhook:      [401,  401, 201,   201,  201,   201,  201,     403],
  listWebhooks:       [401,  401, 200,   200,  200,   200,  200,     403],
  deleteWebhook:      [401,  401, 404,   404,  204,   404,  204,     403],
  createSocketTicket: [401,  401, 201,   201,  201,   201,  201,     403],
  createGame:         [401,  401, 201,   201,  201,   400,  201,     403],
  listGames:          [401,  401, 200,   200,  200,   200,  200,     403],
  getGame:            [200,  401, 200,   200,  200,   200,  200,     403],
  textBoard:          [200,  401, 200,   200,  200,   200,  200,     403],
  svgBoard:           [200,  401, 200,   200,  200,   200,  200,     403],
  pngBoard:           [200,  401, 200,   200,  200,   200,  200,     403],
  record:             [200,  401, 200,   200,  200,   200,  200,     403],
  listMoves:          [200,  401, 200,   200,  200,   200,  200,     403],
  listLegalMoves:     [403,  401, 403,   403,  200,   403,  200,     403],
  move:               [401,  401, 403,   409,  200,   403,  200,     403],
  join:               [401,  401, 409,   409,  409,   403,  409,     403],
  act:                [401,  401, 403,   200,  200,   200,  200,     403],
  rematch:            [401,  401, 403,   409,  409,   403,  409,     403],
  requestReview:      [401,  401, 403,   202,  202,   202,  202,     403],
  getReview:          [200,  401, 200,   200,  200,   200,  200,     403],
  exportGames:        [401,  401, 403,   403,  403,   200,  403,     403],
};

const ENTRANTS = [1, 2].map((number) => ({ number, name: `Player ${number}`, outcomes: [] }));

const INPUTS = {
  scoreWord: { query: '?word=dog' },
  rankWords: { body: { words: ['dog'] } },
  findWords: { query: '?rack=dog' },
  replayChess: { query: '?steps=true', body: '1. e4 e4 *' },
  replayCrossword: { query: '?steps=true&lexicon=en', body: '>one: ABIJNOT 8D JOINT +40 40' },
  analyseChess: { body: { fen: '4k3/8/8/8/8/8/8/4K2R w K - 0 1', bot: 1 } },
  analyseCrossword: { body: { board: Array(15).fill('.'.repeat(15)), rack: 'DOG' } },
  reviewChess: { body: '[FEN "7k/8/6K1/8/8/8/8/R7 w - - 0 1"]\n\n1. Ra8#' },
  reviewCrossword: { body: '>one: ABIJNOT 8D JOINT +40 40' },
  pairFile: { body: writeTrf({ name: 'Open', system: 'swiss', rounds: 1, entrants: ENTRANTS }) },
  createPlayer: { body: { name: 'new' } },
  createWebhook: { body: { url: 'https://hooks.example/in' } },
  createGame: { body: { kind: 'shortcut', seats: [ME] } },
  seek: { body: { kind: 'chess', ratingRange: [2000, 2100] } },
  sendMessage: { body: { text: 'Hello' } },
  createTournament: { body: SWISS },
  grantBye: { body: { player: 'me', round: 2, points: 0.5 } },
  pairRound: { body: { round: 1 } },
  listStandings: { query: '?crossTable=true' },
  move: { body: { move: 'pass' } },
  act: { body: { action: 'abort' } },
};

/** Calls a route in a scene of its own, and checks the reply against the route's schema. */
async function statusOf(rig, name, caller, terms?) {
  const { method, path } = API_ROUTES[name];
  const [game, player, opponent] = await rig.pair('crossword', terms);
  const stranger = await rig.signUp();
  const webhook = name === 'deleteWebhook' && (await player.createWebhook('https://hooks.example/in'));
  const session = name === 'endSession' && (await player.createSession());
  const tournament = path.startsWith('/v1/tournaments/') && (await swissUnderWay(player, opponent));
  if (path.endsWith('/review')) await player.act(game, 'resign');
  if (name === 'getReview') await player.requestReview(game);
  const tokens = {
    'bad token': `${player.token.slice(0, -4)}AAAA`,
    admin: ADMIN_KEY,
    stranger: stranger.token,
    opponent: opponent.token,
    player: player.token,
  };
  const [who, actingAs] = caller.split(' as ');
  const id = {
    games: game.id,
    players: player.id,
    webhooks: webhook.id,
    sessions: session.id,
    tournaments: tournament.id,
  }[path.split('/')[2]];
  const { query = '', body } = name === 'block' ? { body: { player: (await rig.signUp()).id } } : (INPUTS[name] ?? {});
  const address =
    path
      .replace('{id}', id)
      .replace('{kind}', 'chess')
      .replace('{name}', 'en')
      .replace('{player}', player.id)
      .replace('{round}', '1') + query;
  const { status, json } = await rig.request(method, address, {
    token: tokens[who],
    body,
    headers: actingAs && { 'act-as': player.id },
  });
  const schema = status >= 400 ? problem : OPERATIONS[name].reply;
  if (schema) expect(schema.parse(json)).toEqual(json);
  return status;
}

async function statusesOf(rig, name, callers, terms?) {
  const statuses = [];
  for (const caller of callers) statuses.push(await statusOf(rig, name, caller, terms));
  return statuses;
}

const routesWhere = (holds) => Object.keys(API_ROUTES).filter((name) => holds(API_ROUTES[name]));

describe('an open deployment', () => {
  const rig = useRig();

  test.each(Object.keys(API_ROUTES))('%s', async (name) => {
    expect(await statusesOf(rig, name, CALLERS)).toEqual(ACCESS[name]);
  });

  test.each(routesWhere(({ path }) => path.startsWith('/v1/games/')))('%s of a private game', async (name) => {
    const [nobody, , , opponent, , admin] = ACCESS[name];
    const statuses = await statusesOf(rig, name, ['nobody', 'stranger', 'opponent', 'admin'], {
      visibility: 'private',
    });
    expect(statuses).toEqual([nobody === 401 ? 401 : 404, 404, opponent, admin]);
  });
});

describe('a deployment that keeps its heavy tools for the admin', () => {
  const rig = useRig({ settings: { HEAVY_TOOLS: 'admin' } });

  test.each(routesWhere(({ heavy }) => heavy))('%s', async (name) => {
    expect(await statusesOf(rig, name, ['nobody', 'player', 'admin'])).toEqual([401, 403, 200]);
  });

  test('the key is asked for before the body is read', async () => {
    expect((await rig.request('POST', '/v1/scores', { body: '{"words": ' })).status).toBe(401);
  });

  test('one word is still scored for anyone', async () => {
    expect(await statusOf(rig, 'scoreWord', 'nobody')).toBe(200);
  });
});

describe('a deployment with closed sign-up', () => {
  const rig = useRig({ settings: { SIGNUP: 'closed' } });

  test('only the admin creates players', async () => {
    const signUp = (token) => rig.request('POST', '/v1/players', { token, body: { name: 'new' } });
    const created = await signUp(ADMIN_KEY);
    expect([created.status, (await signUp()).status, (await signUp(created.json.token)).status]).toEqual([
      201, 401, 403,
    ]);
  });
});
