// Only the reference loads this file. Handlers and the SDK take its types.
import * as z from 'zod/mini';
import { boolean, int, nullable, number, object, optional, string } from 'zod/mini';
import { TIE_BREAKS } from '../../../shared/tournament/tie-breaks.ts';
import { SYSTEMS } from '../../../shared/tournament/tournament.ts';
import { about, list } from '../../platform/http/schemas.ts';
import { gameOptions, timeControl } from '../matches/index.ts';
import { advance, visibility } from './requests.ts';
import { STATUSES } from './tournament.ts';

const player = about(string(), "The player's id");
const name = about(nullable(string()), 'Null for a deleted player');
const metadata = about(z.record(string(), string()), 'The strings that the tournament was created with');
const status = z.enum(STATUSES);
const round = about(int(), 'The last round paired. 0 before the first');

export const tournament = object({
  id: string(),
  name: string(),
  kind: string(),
  system: z.enum(SYSTEMS),
  rounds: about(nullable(int()), 'How many are planned. Null in a round robin that has not started'),
  cycles: about(nullable(int()), 'Null in a Swiss'),
  options: gameOptions,
  clock: nullable(timeControl),
  rated: boolean(),
  visibility,
  advance,
  tieBreaks: list(z.enum(TIE_BREAKS)),
  director: about(nullable(string()), "A player's id. Null if only the admin key directs it"),
  metadata,
  createdAt: z.iso.datetime(),
  status,
  round,
  entrants: about(int(), 'How many have entered and not withdrawn'),
  stalled: about(nullable(string()), 'With `advance: "auto"`: why the next round could not be paired'),
});

export const bye = object({ player, round: int(), points: number() });

export const entrant = object({
  number: about(int(), 'The pairing number. It may change until the start'),
  player,
  name,
  rating: about(int(), 'At the start, or at a late entry'),
  withdrawn: boolean(),
  byes: about(list(z.omit(bye, { player: true })), 'The rounds, past and coming, that the director left them out of'),
});

const outcome = object({
  kind: about(
    z.enum(['game', 'forfeit', 'bye', 'absence']),
    "`bye` is the pairing's own. `absence` is any other round without an opponent",
  ),
  points: number(),
  opponent: about(nullable(int()), 'A pairing number'),
  seat: nullable(int()),
  game: about(nullable(string()), "The game's id"),
});

export const standing = z.extend(entrant, {
  rank: about(int(), 'Shared by those who are level on everything: 1, 2, 2, 4'),
  points: number(),
  tieBreaks: about(z.record(string(), number()), 'By name. `direct-encounter` only orders, and has no value'),
  rounds: about(optional(list(outcome)), 'With `crossTable`: what each complete round held for them'),
});

const board = object({
  board: int(),
  players: about(list(string()), 'Their ids, in seat order'),
  names: list(name),
  game: about(nullable(string()), "The game's id. Null where a player had left a round robin, and so forfeits"),
  status: about(z.enum(['active', 'finished', 'aborted']), "The game's. It follows an ending by a moment"),
  result: about(nullable(object({ winners: list(int()), reason: string() })), "The game's"),
  scores: about(nullable(list(number())), 'By seat, once a game with points is over'),
});

export const pairedRound = object({
  round: int(),
  games: about(list(board), 'From the top board down'),
  bye: about(nullable(string()), 'The player who has the bye in a Swiss, or sits out in a round robin'),
});

export type TournamentReply = z.output<typeof tournament>;
export type ByeReply = z.output<typeof bye>;
export type EntrantReply = z.output<typeof entrant>;
export type StandingReply = z.output<typeof standing>;
export type RoundReply = z.output<typeof pairedRound>;
