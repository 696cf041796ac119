import type { Result } from '../games/game.ts';
import { LIMITS } from '../limits.ts';
import type { AbortReason, Departure, Entry } from './log.ts';
import { amend, type Match, type Seat, seatsWhere } from './match.ts';
import { endByRules, judgeMove, type Moment } from './referee.ts';
import { everySeatHasMoved, flagFall, isOver, type MatchState, seatsInPlay, turnOf } from './state.ts';

const DAY = 24 * 60 * 60 * 1000;

export const abort = ({ match }: MatchState, seat: number, reason: AbortReason, at: number): Match =>
  amend(match, [{ type: 'abort', seat, at, detail: reason }]);

/** The entries that end a match from outside the game's rules: the game's own final reckoning, and then the result. */
export function endWith(
  { game, state }: Pick<MatchState, 'game' | 'state'>,
  seat: number,
  result: Result,
  moment: Moment,
): Entry[] {
  const conclusion = game.conclude?.(state, moment) ?? null;
  const end: Entry = { type: 'end', seat, at: moment.now, detail: result };
  return conclusion === null ? [end] : [{ type: 'conclusion', seat, at: moment.now, detail: conclusion }, end];
}

/** A seat resigns or runs out of time. Two or more others play on, if the game can do without it. */
export function depart(current: MatchState, seat: number, reason: Departure, moment: Moment): Match {
  const { game, match, state } = current;
  const others = seatsInPlay(current).filter((other) => other !== seat);
  if (others.length > 1 && game.dropOut) {
    const move = game.dropOut(state, seat, moment);
    const ending = endByRules(game, game.apply(state, move), seat, moment.now);
    return amend(match, [{ type: 'drop', seat, at: moment.now, detail: { reason, move } }, ...ending]);
  }
  const winners = others.filter((other) => game.couldWin?.(state, other) ?? true);
  return amend(match, endWith(current, seat, { winners, reason }, moment));
}

/** A running match that has filled its item is drawn, by the same change that filled it. */
export function endAtLimit(current: MatchState, moment: Moment): Match {
  const { match } = current;
  const ending = endWith(current, 0, { winners: [], reason: 'move-limit' }, moment);
  return { ...match, log: [...match.log, ...ending], milestone: match.version };
}

/** When time alone will next change the match. */
export const expiryOf = (current: MatchState): number | null =>
  current.status === 'waiting' ? current.match.createdAt + LIMITS.waitingDays * DAY : flagFall(current);

/** The change is dated when it fell due, whoever notices it and however late. */
function expire(current: MatchState, moment: Moment): Match | undefined {
  const due = expiryOf(current);
  if (due === null || moment.now < due) return undefined;
  const seat = turnOf(current);
  if (seat === null) return abort(current, 0, 'expired', due);
  const atDeadline = { ...moment, now: due };
  const text = current.game.moveOnTimeout?.(current.state);
  const played = typeof text === 'string' ? judgeMove(current, [seat], text, atDeadline) : undefined;
  if (played?.ok) return amend(current.match, played.value.entries);
  if (!everySeatHasMoved(current)) return abort(current, seat, 'timeout', due);
  return depart(current, seat, 'timeout', atDeadline);
}

/** Takes the first such seat that is still in play out of the match. */
function vacate(current: MatchState, isLeaving: (seat: Seat) => boolean, moment: Moment): Match | undefined {
  const seat = seatsWhere(current.match, isLeaving).find((index) => !current.dropped.includes(index));
  if (seat === undefined || isOver(current)) return undefined;
  if (current.status === 'waiting') return abort(current, seat, 'aborted', moment.now);
  return depart(current, seat, 'resignation', moment);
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
  return amend(match, [], seats);
}

/** The next change that takes a deleted player out of the match: their seats one by one, and then their name. */
export const withdraw = (current: MatchState, player: string, moment: Moment): Match | undefined =>
  vacate(current, (seat) => seat.player === player, moment) ?? withoutName(current.match, player);
