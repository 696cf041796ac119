import type { Game, World } from '../games/game.ts';
import { accept, type Refusal, refuse, type Verdict } from '../verdict.ts';
import type { Entry } from './log.ts';
import { amend, isOpen, type Match, seatsHeld, seatsOffered, seatsWhere } from './match.ts';
import { nameOf } from './names.ts';
import { isOver, type MatchState } from './state.ts';

/** When a request is judged, and with what chance and word lists. */
export interface Moment extends World {
  readonly now: number;
  readonly dryRun: boolean;
}

export const notAllowed = (detail: string): Refusal => refuse('action-not-allowed', detail);

export const notSeated = (): Refusal => refuse('forbidden', 'You hold no seat in this game');

export function notActive({ status, result, abortReason }: MatchState): Refusal {
  if (status === 'waiting') return refuse('game-not-active', 'The game has not started: it is waiting for players');
  return refuse('game-not-active', `The game is ${status} (${result?.reason ?? abortReason})`);
}

export function checkVersion({ match }: MatchState, version: number | undefined): Refusal | undefined {
  if (version === undefined || (version >= match.movedVersion && version <= match.version)) return undefined;
  const cause = version > match.version ? 'there is no such version yet' : 'a move was played or taken back since';
  return refuse('stale-version', `You sent version ${version}, but ${cause}. The game is at version ${match.version}`);
}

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

export function judgeMove(
  { game, match, state: before }: MatchState,
  seats: readonly number[],
  text: string,
  moment: Moment,
): Verdict<{ entries: Entry[]; state: unknown }> {
  const seat = game.turn(before);
  if (!seats.includes(seat)) return refuse('not-your-turn', `It is the turn of ${nameOf(match, seat)} (seat ${seat})`);
  const move = game.judge(before, text, moment);
  if (!move.ok) return move;
  const state = game.apply(before, move.value);
  const played: Entry = { type: 'move', seat, at: moment.now, detail: move.value };
  return accept({ entries: [played, ...endByRules(game, state, seat, moment.now)], state });
}

export function play(
  current: MatchState,
  seats: readonly number[],
  { move, version }: { move: string; version?: number },
  moment: Moment,
): Verdict<Match> {
  if (seats.length === 0) return notSeated();
  if (current.status !== 'active') return notActive(current);
  const judged = checkVersion(current, version) ?? judgeMove(current, seats, move, moment);
  return judged.ok ? accept(amend(current.match, judged.value.entries)) : judged;
}

/** Takes every seat that the player is invited to, or else the first open one. */
export function join(current: MatchState, player: { id: string; name: string }, now: number): Verdict<Match> {
  const { game, match, state } = current;
  const invited = seatsOffered(match, player.id);
  const taken = invited.length > 0 ? invited : seatsWhere(match, isOpen).slice(0, 1);
  const [first] = taken;
  if (first === undefined) return refuse('no-seat', 'The game has no open seat, and no invitation for you');
  if (isOver(current)) return refuse('no-seat', `The game is ${current.status}, so its seats are gone`);
  if (match.rated && seatsHeld(match, player.id).length > 0) {
    return refuse('no-seat', 'You already hold a seat, and a rated game needs two different players');
  }
  const seats = match.seats.map((seat, index) =>
    taken.includes(index) ? { ...seat, player: player.id, name: player.name, joined: true } : seat,
  );
  const entries: Entry[] = [{ type: 'join', seat: first, at: now, detail: null }];
  if (seats.every(({ joined }) => joined)) entries.push(...startEntries(game, state, now));
  return accept(amend(match, entries, seats));
}
