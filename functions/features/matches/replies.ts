// Only the reference loads this file. Handlers and the SDK take its types.
import * as z from 'zod/mini';
import { boolean, int, nullable, object, optional, string } from 'zod/mini';
import { ACTIONS } from '../../../shared/match/actions.ts';
import { DIRECTOR_ACTIONS } from '../../../shared/match/directing.ts';
import { ABORT_REASONS, OFFERS } from '../../../shared/match/log.ts';
import { STATUSES, VISIBILITIES } from '../../../shared/match/match.ts';
import { about, list, page } from '../../platform/http/schemas.ts';
import { UNREADABLE_REASONS } from '../../platform/store/errors.ts';
import { gameOptions, timeControl } from './requests/create.ts';

const time = z.iso.datetime();
const metadata = about(z.record(string(), string()), 'The strings that the game was created with');
const version = about(int(), 'Rises by one with each change that players can see');
const mySeats = about(list(int()), 'The seats that you hold or are invited to');
const turn = about(nullable(int()), 'The seat to move, while the game is active. Of several, the first');
const toMove = about(list(int()), 'Every seat that may move now. Empty unless the game is active');
const deadline = about(nullable(time), 'When the first seat to move runs out of time, and of any overtime');
const result = about(
  nullable(
    object({
      winners: about(list(int()), 'Seats. Empty in a draw, and in a game for one'),
      reason: about(
        string(),
        "`resignation`, `timeout`, `forfeit`, `agreement`, `adjudication`, `move-limit`, or one of the game's own",
      ),
    }),
  ),
  'Null until the game is finished, and in an aborted one',
);

export const gameState = z.record(string(), z.unknown());

export const legalMove = object({
  move: about(string(), 'Text that can be sent as a move'),
  san: about(optional(string()), 'In chess: standard algebraic notation'),
  score: about(optional(z.number()), 'In a game with points: what it scores'),
});

export const playedMove = z.extend(legalMove, {
  seat: int(),
  message: about(string(), 'What happened, in a sentence'),
  playedAt: time,
  words: about(optional(list(string())), 'In a word game: the words that it made'),
});

const seat = object({
  player: about(nullable(string()), "The player's id. Null for a bot's seat and an open one"),
  name: about(nullable(string()), 'Null for an open seat and a deleted player'),
  bot: about(nullable(int()), "The bot's level. Only this says whether the seat is a bot's"),
  joined: about(boolean(), 'False for an open seat and an unanswered invitation'),
  dropped: about(boolean(), 'It has resigned or run out of time, and the others play on'),
  remainingMs: about(nullable(int()), "Its time as of its present turn's start. Negative in overtime"),
  deadline: about(nullable(time), 'While it is to move: when it runs out of time, and of any overtime'),
  score: about(nullable(z.number()), 'In a game with points. Higher is better'),
  place: about(
    nullable(int()),
    'Once the game is finished: one more than the number of seats ahead. Winners share first, as does everyone still playing in a draw. The rest follow by score, and then those who resigned or ran out of time, latest first',
  ),
  ratingChange: about(
    nullable(int()),
    'Set a moment after a rated game is finished or corrected. 0 if some seat never moved, or once it is annulled',
  ),
});

export const game = object({
  id: string(),
  kind: string(),
  options: gameOptions,
  clock: nullable(timeControl),
  rated: boolean(),
  visibility: z.enum(VISIBILITIES),
  metadata,
  abortable: about(boolean(), 'False if its players may not abort it'),
  remindBeforeSeconds: nullable(int()),
  seek: about(
    nullable(object({ ratingRange: nullable(list(int())), waitSeconds: int() })),
    'If it began as a seek: the ratings that may join, and how long it waits for them',
  ),
  tournament: about(nullable(object({ id: string(), round: int(), board: int() })), 'Its place in a tournament'),
  rematchOf: about(nullable(string()), 'The id of the game that this is a rematch of'),
  createdAt: time,
  updatedAt: about(time, 'When its last move or action was made'),
  status: z.enum(STATUSES),
  version,
  seats: about(list(seat), 'In turn order. Elsewhere a seat is its index here, from 0'),
  mySeats,
  turn,
  toMove,
  deadline,
  pausedUntil: about(nullable(time), 'While the clocks are paused: when they run again. `deadline` allows for it'),
  moveCount: int(),
  lastMove: nullable(playedMove),
  offers: about(list(object({ seat: int(), type: z.enum(OFFERS) })), 'The offers that await an answer'),
  allowedActions: about(
    list(z.enum(ACTIONS)),
    "The players' actions that would be accepted from you now, with no `seat` or `move`",
  ),
  directorActions: about(list(z.enum(DIRECTOR_ACTIONS)), 'The same for directing, given the details that each takes'),
  result,
  abortReason: nullable(z.enum(ABORT_REASONS)),
  state: gameState,
});

export const outcome = object({ message: about(string(), 'What the request did, in a sentence'), game });

export const event = object({
  type: about(
    z.enum([
      'game.invited',
      'game.updated',
      'game.finished',
      'game.message',
      'game.reminder',
      'tournament.round',
      'tournament.stalled',
      'tournament.finished',
    ]),
    '`game.finished` is also for an aborted game, and comes again for a corrected result. `tournament.finished` is also for a cancelled tournament',
  ),
  timestamp: time,
  data: object({
    gameId: about(string(), "In a tournament's event: your game of the new round, or else empty"),
    tournamentId: about(optional(string()), "Only in a tournament's event, whose `version` is 0"),
    round: about(optional(int()), "Only in a tournament's event"),
    kind: string(),
    version,
    status: z.enum(STATUSES),
    players: about(list(nullable(string())), 'By seat'),
    mySeats,
    turn,
    toMove,
    deadline,
    result,
    message: about(string(), 'What happened, in a sentence'),
    metadata,
  }),
});

export const exported = z.extend(page(object({ game, moves: list(playedMove), record: nullable(string()) })), {
  unreadable: about(
    list(object({ id: string(), reason: z.enum([...UNREADABLE_REASONS, 'faulty-game']), detail: string() })),
    'The games that belong on this page, but could not be read',
  ),
});

export type GameReply = z.output<typeof game>;
export type LegalMove = z.output<typeof legalMove>;
export type PlayedMove = z.output<typeof playedMove>;
export type Outcome = z.output<typeof outcome>;
export type GameEvent = z.output<typeof event>;
export type Export = z.output<typeof exported>;
