import type { Game, World } from '../games/game.ts';
import { accept, type Refusal, refuse, type Verdict } from '../verdict.ts';
import { amend } from './amend.ts';
import type { Entry } from './log.ts';
import type { Match } from './match.ts';
import { nameOf } from './names.ts';
import { firstToMove, type MatchState, toMoveOf } from './state.ts';

/** When a request is judged, and with what chance and word lists. */
export interface Moment extends World {
  readonly now: number;
  readonly dryRun: boolean;
}

export const notAllowed = (detail: string): Refusal => refuse('action-not-allowed', detail);

export const notSeated = (): Refusal => refuse('forbidden', 'You hold no seat in this game');

export const notYours = (seat: number): Refusal => refuse('forbidden', `Seat ${seat} is not yours`);

export function notActive({ status, result, abortReason }: MatchState): Refusal {
  if (status === 'waiting') return refuse('game-not-active', 'The game has not started: it is waiting for players');
  return refuse('game-not-active', `The game is ${status} (${result?.reason ?? abortReason})`);
}

/** With a seat, in a game with `toMove`, the version need only be as new as that seat's turn. */
export function checkVersion({ match }: MatchState, version: number | undefined, seat?: number): Refusal | undefined {
  const turnVersion = seat === undefined ? undefined : match.turnVersions?.[seat];
  if (version === undefined || (version >= (turnVersion ?? match.movedVersion) && version <= match.version)) {
    return undefined;
  }
  const change = turnVersion === undefined ? 'a move was played or taken back since' : 'your turn began after it';
  const cause = version > match.version ? 'there is no such version yet' : change;
  return refuse('stale-version', `You sent version ${version}, but ${cause}. The game is at version ${match.version}`);
}

function notYourTurn(current: MatchState): Refusal {
  const movers = toMoveOf(current).map((seat) => `${nameOf(current.match, seat)} (seat ${seat})`);
  return refuse('not-your-turn', `It is the turn of ${movers.join(' and ')}`);
}

/** Where moves are sealed, whatever tries one without playing it could reveal the others. */
export const hasSealedMoves = ({ toMove, redeal }: Game): boolean => Boolean(toMove && redeal);

/** The entry that ends the match, if the game's own rules end it in this state. */
export function endByRules(game: Game, state: unknown, seat: number, at: number): Entry[] {
  const result = game.result(state);
  return result ? [{ type: 'end', seat, at, detail: { winners: result.winners, reason: result.reason } }] : [];
}

/** A game may be set up in a position that is over already. */
export const startEntries = (game: Game, state: unknown, at: number): Entry[] => [
  { type: 'start', seat: 0, at, detail: null },
  ...endByRules(game, state, 0, at),
];

/** Judges the move of a seat that is to move. */
export function judgeMove(
  { game, state: before }: MatchState,
  seat: number,
  text: string,
  moment: Moment,
): Verdict<{ entries: Entry[]; state: unknown }> {
  const move = game.judge(before, text, { ...moment, seat });
  if (!move.ok) return move;
  const state = game.apply(before, move.value);
  const played: Entry = { type: 'move', seat, at: moment.now, detail: move.value };
  return accept({ entries: [played, ...endByRules(game, state, seat, moment.now)], state });
}

export interface MoveRequest {
  readonly move: string;
  readonly seat?: number;
  readonly version?: number;
}

export function play(
  current: MatchState,
  seats: readonly number[],
  { move, seat: named, version }: MoveRequest,
  moment: Moment,
): Verdict<Match> {
  const { game } = current;
  if (seats.length === 0) return notSeated();
  if (named !== undefined && !seats.includes(named)) return notYours(named);
  if (current.status !== 'active') return notActive(current);
  if (moment.dryRun && hasSealedMoves(game)) {
    return notAllowed(`There are no dry runs in ${game.kind}: one could reveal the other seats' moves`);
  }
  const seat = firstToMove(current, named === undefined ? seats : [named]);
  if (seat === undefined) return (game.toMove ? undefined : checkVersion(current, version)) ?? notYourTurn(current);
  const judged = checkVersion(current, version, seat) ?? judgeMove(current, seat, move, moment);
  return judged.ok ? accept(amend(current, judged.value.entries)) : judged;
}
