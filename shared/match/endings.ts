import { LIMITS } from '../limits.ts';
import { amend, withOvertimeCharged } from './amend.ts';
import type { AbortReason, Departure, Ending, Entry } from './log.ts';
import { type Match, type Seat, seatsWhere } from './match.ts';
import { endByRules, judgeMove, type Moment } from './referee.ts';
import { everySeatHasMoved, flagFall, isOver, type MatchState, pausedUntil, seatsInPlay, toMoveOf } from './state.ts';

const DAY = 24 * 60 * 60 * 1000;

export const abort = (current: MatchState, seat: number, reason: AbortReason, at: number): Match =>
  amend(current, [{ type: 'abort', seat, at, detail: reason }]);

/** The entries that end a match from outside the game's rules: the game's own final reckoning, and then the result. */
export function endWith(
  { game, state }: Pick<MatchState, 'game' | 'state'>,
  seat: number,
  result: Ending,
  moment: Moment,
): Entry[] {
  const conclusion = game.conclude?.(state, moment) ?? null;
  const end: Entry = { type: 'end', seat, at: moment.now, detail: result };
  return conclusion === null ? [end] : [{ type: 'conclusion', seat, at: moment.now, detail: conclusion }, end];
}

/** A seat resigns, or some run out of time together. Two or more others play on, if the game can do without them. */
export function depart(
  current: MatchState,
  leavers: readonly [number, ...number[]],
  reason: Departure,
  moment: Moment,
): Match {
  const { game } = current;
  const [first] = leavers;
  const others = seatsInPlay(current).filter((seat) => !leavers.includes(seat));
  let { state } = current;
  if (others.length > 1 && game.dropOut) {
    const drops: Entry[] = [];
    for (const seat of leavers) {
      const move = game.dropOut(state, seat, moment);
      state = game.apply(state, move);
      drops.push({ type: 'drop', seat, at: moment.now, detail: { reason, move } });
    }
    return amend(current, [...drops, ...endByRules(game, state, first, moment.now)]);
  }
  const winners = others.filter((seat) => reason === 'forfeit' || (game.couldWin?.(state, seat) ?? true));
  return amend(current, endWith(current, first, { winners, reason, ...(leavers.length > 1 && { leavers }) }, moment));
}

/** A running match that has filled its item is drawn, by the same change that filled it. */
export function endAtLimit(current: MatchState, moment: Moment): Match {
  const { game, match } = current;
  const ending = endWith(current, 0, { winners: [], reason: 'move-limit' }, moment);
  return withOvertimeCharged(game, { ...match, log: [...match.log, ...ending], milestone: match.version });
}

/** When time alone will next change the match. */
export function expiryOf(current: MatchState): number | null {
  if (current.status !== 'waiting') return pausedUntil(current) ?? flagFall(current);
  const { createdAt, seek } = current.match;
  return createdAt + (seek ? seek.waitSeconds * 1000 : LIMITS.waitingDays * DAY);
}

/** The change is dated when it fell due, whoever notices it and however late. */
function expire(current: MatchState, moment: Moment): Match | undefined {
  const due = expiryOf(current);
  if (due === null || moment.now < due) return undefined;
  if (due === pausedUntil(current)) return amend(current, [{ type: 'resume', seat: 0, at: due, detail: null }]);
  const [first, ...others] = toMoveOf(current).filter((seat) => flagFall(current, [seat]) === due);
  if (first === undefined) return abort(current, 0, 'expired', due);
  const atDeadline = { ...moment, now: due };
  // One move is one change. Any other seat that is still out of time after it is due at once.
  // A turn that began with no time left gets none, or such moves could follow each other without end.
  for (const seat of [first, ...others].filter((each) => current.clock?.since[each] !== due)) {
    const text = current.game.moveOnTimeout?.(current.state, seat);
    const played = typeof text === 'string' ? judgeMove(current, seat, text, atDeadline) : undefined;
    if (played?.ok) return amend(current, played.value.entries);
  }
  if (current.match.abortable && !everySeatHasMoved(current)) return abort(current, first, 'timeout', due);
  const hasPlayed = [first, ...others].some((seat) => current.hasMoved[seat]);
  return depart(current, [first, ...others], hasPlayed ? 'timeout' : 'forfeit', atDeadline);
}

/** Takes the first such seat that is still in play out of the match. */
function vacate(current: MatchState, isLeaving: (seat: Seat) => boolean, moment: Moment): Match | undefined {
  const seat = seatsWhere(current.match, isLeaving).find((index) => !current.dropped.includes(index));
  if (seat === undefined || isOver(current)) return undefined;
  if (current.status === 'waiting') return abort(current, seat, 'aborted', moment.now);
  return depart(current, [seat], 'resignation', moment);
}

/**
 * The change that is due with nobody asking for it: a deadline has passed, or a player was deleted while the match
 * could not be played, and so lost only their name.
 */
export const dueChange = (current: MatchState, moment: Moment): Match | undefined =>
  vacate(current, ({ player, name }) => player !== null && name === null, moment) ?? expire(current, moment);

export function withoutName(match: Match, player: string): Match | undefined {
  if (!match.seats.some((seat) => seat.player === player && seat.name !== null)) return undefined;
  const seats = match.seats.map((seat) => (seat.player === player ? { ...seat, name: null } : seat));
  return { ...match, seats, version: match.version + 1 };
}

/** The next change that takes a deleted player out of the match: their seats one by one, and then their name. */
export const withdraw = (current: MatchState, player: string, moment: Moment): Match | undefined =>
  vacate(current, (seat) => seat.player === player, moment) ?? withoutName(current.match, player);
