import type { TimeControl } from '../games/game.ts';

export interface Clock {
  readonly control: TimeControl;
  /** Each seat's milliseconds as of `since`, when the present turn began. */
  readonly remaining: readonly number[];
  readonly since: number;
}

export function setClock(control: TimeControl, seats: number, now: number): Clock {
  const seconds = 'perMoveSeconds' in control ? control.perMoveSeconds : control.initialSeconds;
  return { control, remaining: Array(seats).fill(seconds * 1000), since: now };
}

/** A takeback never leaves a clock with less than this, or accepting one could lose on the spot. */
const LEAST_AFTER_TAKEBACK_MS = 1000;

export const timeLeft = (clock: Clock, seat: number): number => clock.remaining[seat] ?? 0;

export const deadlineOf = (clock: Clock, seat: number): number => clock.since + timeLeft(clock, seat);

export const incrementOf = ({ control }: Clock): number =>
  'incrementSeconds' in control ? control.incrementSeconds * 1000 : 0;

const withTime = (clock: Clock, seat: number, milliseconds: number, since: number): Clock => ({
  control: clock.control,
  remaining: clock.remaining.with(seat, milliseconds),
  since,
});

export const stop = (clock: Clock, seat: number, now: number): Clock =>
  withTime(clock, seat, Math.max(0, deadlineOf(clock, seat) - now), now);

/** Charges a seat for the time since the last press, and gives it the increment that it earned. */
export function press(clock: Clock, seat: number, now: number, increment = 0): Clock {
  const { control } = clock;
  if ('perMoveSeconds' in control) return withTime(clock, seat, control.perMoveSeconds * 1000, now);
  return withTime(clock, seat, deadlineOf(clock, seat) - now + increment, now);
}

export function removeIncrement(clock: Clock, seat: number, increment: number): Clock {
  const left = timeLeft(clock, seat);
  return withTime(clock, seat, Math.max(left - increment, Math.min(left, LEAST_AFTER_TAKEBACK_MS)), clock.since);
}
