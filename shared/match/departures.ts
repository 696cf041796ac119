import type { World } from '../games/game.ts';
import { LIMITS } from '../limits.ts';
import type { AbortReason, Departure } from './log.ts';
import { seatsHeld } from './match.ts';
import { endingAt } from './referee.ts';
import { amend, everySeatHasMoved, flagFall, isOver, type Standing, seatsInPlay, turnOf } from './state.ts';

const DAY = 24 * 60 * 60 * 1000;

export const abort = (standing: Standing, seat: number, reason: AbortReason, at: number): Standing =>
  amend(standing, [{ type: 'abort', seat, at, detail: reason }]);

/** A seat resigns or runs out of time. Two or more others play on, if the game can do without it. */
export function depart(standing: Standing, seat: number, reason: Departure, at: number, world: World): Standing {
  const { game, state } = standing;
  const others = seatsInPlay(standing).filter((other) => other !== seat);
  if (others.length > 1 && game.dropOut) {
    const move = game.dropOut(state, seat, world);
    const ending = endingAt(standing, game.apply(state, move), seat, at);
    return amend(standing, [{ type: 'drop', seat, at, detail: { reason, move } }, ...ending]);
  }
  const winners = others.filter((other) => reason === 'resignation' || (game.couldWin?.(state, other) ?? true));
  return amend(standing, [{ type: 'end', seat, at, detail: { winners, reason } }]);
}

/** When time alone will next change the match. */
export const expiryOf = (standing: Standing): number | null =>
  standing.status === 'waiting' ? standing.match.createdAt + LIMITS.waitingDays * DAY : flagFall(standing);

/** The change that time has made, if any. It is dated when it fell due, whoever notices it and however late. */
export function expire(standing: Standing, now: number, world: World): Standing | undefined {
  const due = expiryOf(standing);
  if (due === null || now < due) return undefined;
  const seat = turnOf(standing);
  if (seat === null) return abort(standing, 0, 'expired', due);
  if (!everySeatHasMoved(standing)) return abort(standing, seat, 'timeout', due);
  return depart(standing, seat, 'timeout', due, world);
}

/** The next change that takes a deleted player out of the match: their seats one by one, and then their name. */
export function withdraw(standing: Standing, player: string, now: number, world: World): Standing | undefined {
  const { match } = standing;
  const named = match.seats.findIndex((seat) => seat.player === player && seat.name !== null);
  if (named === -1) return undefined;
  if (standing.status === 'waiting') return abort(standing, named, 'aborted', now);
  const seat = seatsHeld(match, player).find((held) => !standing.dropped.includes(held));
  if (seat !== undefined && !isOver(standing)) return depart(standing, seat, 'resignation', now, world);
  const seats = match.seats.map((other) => (other.player === player ? { ...other, name: null } : other));
  return amend(standing, [], seats);
}
