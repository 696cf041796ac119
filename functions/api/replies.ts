// Only the OpenAPI document and the tests load this file. Handlers and the SDK take its types.
import * as z from 'zod/mini';
import { array, boolean, int, nullable, object, optional, string } from 'zod/mini';
import { ACTIONS } from '../../shared/match/actions.ts';
import { ABORT_REASONS, OFFERS } from '../../shared/match/log.ts';
import { STATUSES, VISIBILITIES } from '../../shared/match/match.ts';
import { timeControl } from './requests.ts';
import type { RouteName } from './routes.ts';

const list = <Item extends z.ZodMiniType>(item: Item) => z.readonly(array(item));
const page = <Item extends z.ZodMiniType>(item: Item) => object({ items: list(item), next: nullable(string()) });
const time = z.iso.datetime();
const anyObject = z.record(string(), z.unknown());
const metadata = z.record(string(), string());

const problem = object({
  status: int(),
  title: string(),
  code: string(),
  detail: string(),
  square: optional(string()),
  words: optional(list(string())),
  candidates: optional(list(string())),
});

const wordScore = object({
  word: string(),
  score: int(),
  bonus: int(),
  letters: list(object({ letter: string(), points: int() })),
  valid: optional(boolean()),
});
const rankedWord = z.extend(wordScore, { rank: int() });

const chessReplay = object({
  tags: z.record(string(), string()),
  plies: int(),
  fen: string(),
  ending: nullable(string()),
  refusals: list(
    z.extend(z.omit(problem, { status: true, title: true, words: true }), {
      line: int(),
      input: string(),
      plies: int(),
    }),
  ),
  steps: optional(
    list(object({ line: int(), san: string(), uci: string(), message: string(), fen: string(), board: string() })),
  ),
});
const chessMove = object({ uci: string(), san: string(), fen: string() });

const crosswordReplay = object({
  players: list(object({ nick: string(), name: string(), score: int() })),
  events: list(
    object({
      line: int(),
      seat: int(),
      type: string(),
      score: int(),
      move: optional(string()),
      words: optional(list(string())),
      badWords: optional(list(string())),
      message: optional(string()),
      board: optional(string()),
    }),
  ),
  mismatches: list(object({ line: int(), recorded: int(), computed: int() })),
});

const player = object({
  id: string(),
  name: string(),
  externalId: optional(string()),
  ratings: z.record(string(), object({ rating: int(), deviation: int(), games: int() })),
});

const webhook = object({
  id: string(),
  url: string(),
  createdAt: time,
  status: z.enum(['active', 'failing', 'disabled']),
  lastError: nullable(string()),
});

const legalMove = object({ move: string(), san: optional(string()), score: optional(z.number()) });
const playedMove = z.extend(legalMove, {
  seat: int(),
  message: string(),
  playedAt: time,
  words: optional(list(string())),
});
const result = nullable(object({ winners: list(int()), reason: string() }));

const game = object({
  id: string(),
  kind: string(),
  options: anyObject,
  clock: nullable(timeControl),
  rated: boolean(),
  visibility: z.enum(VISIBILITIES),
  metadata,
  createdAt: time,
  updatedAt: time,
  status: z.enum(STATUSES),
  version: int(),
  seats: list(
    object({
      player: nullable(string()),
      name: nullable(string()),
      bot: nullable(int()),
      joined: boolean(),
      dropped: boolean(),
      remainingMs: nullable(int()),
      ratingChange: nullable(int()),
    }),
  ),
  mySeats: list(int()),
  turn: nullable(int()),
  deadline: nullable(time),
  moveCount: int(),
  lastMove: nullable(playedMove),
  offers: list(object({ seat: int(), type: z.enum(OFFERS) })),
  allowedActions: list(z.enum(ACTIONS)),
  result,
  abortReason: nullable(z.enum(ABORT_REASONS)),
  state: anyObject,
});
const outcome = object({ message: string(), game });

const event = object({
  type: z.enum(['game.invited', 'game.updated', 'game.finished']),
  timestamp: time,
  data: object({
    gameId: string(),
    kind: string(),
    version: int(),
    status: z.enum(STATUSES),
    players: list(nullable(string())),
    mySeats: list(int()),
    turn: nullable(int()),
    deadline: nullable(time),
    result,
    message: string(),
    metadata,
  }),
});

/** The shapes that have names of their own in the OpenAPI document. */
export const SHAPES = {
  Problem: problem,
  WordScore: wordScore,
  Player: player,
  Webhook: webhook,
  Game: game,
  LegalMove: legalMove,
  PlayedMove: playedMove,
  Event: event,
};

/** Each route's JSON reply, or null where it has none. */
export const REPLIES = {
  health: object({ status: z.literal('ok') }),
  catalog: object({
    games: list(object({ kind: string(), seats: object({ min: int(), max: int() }), bots: boolean() })),
    tileSets: list(string()),
    lexicons: list(string()),
    signup: z.enum(['open', 'closed']),
  }),
  scoreWord: wordScore,
  rankWords: object({ scores: list(rankedWord), best: rankedWord }),
  findWords: page(object({ word: string(), score: int() })),
  replayChess: object({ games: list(chessReplay) }),
  replayCrossword: crosswordReplay,
  analyseChess: object({ moves: list(chessMove), best: optional(chessMove) }),
  analyseCrossword: object({ count: int(), moves: list(object({ move: string(), score: int() })) }),

  createPlayer: z.extend(player, { token: optional(string()) }),
  getPlayer: player,
  renewToken: object({ token: string() }),
  deletePlayer: null,
  listPlayerGames: page(game),
  leaderboard: page(object({ player: string(), name: string(), rating: int(), games: int() })),
  createWebhook: z.extend(webhook, { secret: string() }),
  listWebhooks: page(webhook),
  deleteWebhook: null,
  createSocketTicket: object({ url: string(), expiresAt: time }),

  createGame: game,
  listGames: page(game),
  getGame: game,
  textBoard: null,
  svgBoard: null,
  pngBoard: null,
  record: null,
  listMoves: page(playedMove),
  listLegalMoves: page(legalMove),
  move: outcome,
  join: game,
  act: outcome,
  exportGames: page(object({ game, moves: list(playedMove), record: nullable(string()) })),
} satisfies Record<RouteName, z.ZodMiniType | null>;

export type Shape<Name extends keyof typeof SHAPES> = z.output<(typeof SHAPES)[Name]>;
export type ReplyOf<Name extends RouteName> = (typeof REPLIES)[Name] extends null
  ? never
  : z.output<(typeof REPLIES)[Name]>;
