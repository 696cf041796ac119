import type { World } from '../games/game.ts';
import { accept, type Refusal, refuse, type Verdict } from '../verdict.ts';
import type { Entry } from './log.ts';
import { isOpen, nameOf, seatsHeld, seatsOffered } from './match.ts';
import { amend, isOver, type Standing } from './state.ts';

/** The circumstances of one request. */
export interface Moment extends World {
  readonly now: number;
  readonly dryRun: boolean;
}

export const notAllowed = (detail: string): Refusal => refuse('action-not-allowed', detail);

export const notSeated = (): Refusal => refuse('forbidden', 'You hold no seat in this game');

export function notActive({ status, result, abortReason }: Standing): Refusal {
  if (status === 'waiting') return refuse('game-not-active', 'The game has not started: it is waiting for players');
  return refuse('game-not-active', `The game is ${status} (${result?.reason ?? abortReason})`);
}

export function staleness({ match }: Standing, version: number | undefined): Refusal | undefined {
  if (version === undefined || (version >= match.movedVersion && version <= match.version)) return undefined;
  const cause = version > match.version ? 'there is no such version yet' : 'a move was played or taken back since';
  return refuse('stale-version', `You sent version ${version}, but ${cause}. The game is at version ${match.version}`);
}

/** The entry that ends the match, if the game's own rules end it in this state. */
export function endingAt({ game }: Standing, state: unknown, seat: number, at: number): Entry[] {
  const result = game.result(state);
  return result ? [{ type: 'end', seat, at, detail: { winners: result.winners, reason: result.reason } }] : [];
}

/** A game may be set up in a position that is over already. */
export const startingAt = (standing: Standing, at: number): Entry[] => [
  { type: 'start', seat: 0, at, detail: null },
  ...endingAt(standing, standing.state, 0, at),
];

export function judgeMove(
  standing: Standing,
  seats: readonly number[],
  text: string,
  moment: Moment,
): Verdict<{ entries: Entry[]; state: unknown }> {
  const { game, match } = standing;
  const seat = game.turn(standing.state);
  if (!seats.includes(seat)) return refuse('not-your-turn', `It is the turn of ${nameOf(match, seat)} (seat ${seat})`);
  const move = game.judge(standing.state, text, moment);
  if (!move.ok) return move;
  const state = game.apply(standing.state, move.value);
  const played: Entry = { type: 'move', seat, at: moment.now, detail: move.value };
  return accept({ entries: [played, ...endingAt(standing, state, seat, moment.now)], state });
}

export function play(
  standing: Standing,
  seats: readonly number[],
  { move, version }: { move: string; version?: number },
  moment: Moment,
): Verdict<Standing> {
  if (seats.length === 0) return notSeated();
  if (standing.status !== 'active') return notActive(standing);
  const judged = staleness(standing, version) ?? judgeMove(standing, seats, move, moment);
  return judged.ok ? accept(amend(standing, judged.value.entries)) : judged;
}

/** Takes every seat that the player is invited to, or else the first open one. */
export function join(standing: Standing, player: { id: string; name: string }, now: number): Verdict<Standing> {
  const { match } = standing;
  const invited = seatsOffered(match, player.id);
  const taken = invited.length > 0 ? invited : [match.seats.findIndex(isOpen)];
  if (taken[0] === -1) return refuse('no-seat', 'The game has no open seat, and no invitation for you');
  if (isOver(standing)) return refuse('no-seat', `The game is ${standing.status}, so its seats are gone`);
  if (match.rated && seatsHeld(match, player.id).length > 0) {
    return refuse('no-seat', 'You already hold a seat, and a rated game needs two different players');
  }
  const seats = match.seats.map((seat, index) =>
    taken.includes(index) ? { player: player.id, name: player.name, bot: null, joined: true } : seat,
  );
  const entries: Entry[] = [{ type: 'join', seat: taken[0]!, at: now, detail: null }];
  if (seats.every(({ joined }) => joined)) entries.push(...startingAt(standing, now));
  return accept(amend(standing, entries, seats));
}
