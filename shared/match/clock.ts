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

export const deadlineOf = (clock: Clock, seat: number): number => clock.since + clock.remaining[seat]!;

const leaving = (clock: Clock, seat: number, milliseconds: number, now: number): Clock => ({
  control: clock.control,
  remaining: clock.remaining.with(seat, milliseconds),
  since: now,
});

export const stop = (clock: Clock, seat: number, now: number): Clock =>
  leaving(clock, seat, Math.max(0, deadlineOf(clock, seat) - now), now);

/** Ends a seat's turn. Only a move earns the increment. */
export function press(clock: Clock, seat: number, now: number, moved: boolean): Clock {
  const { control } = clock;
  if ('perMoveSeconds' in control) return leaving(clock, seat, control.perMoveSeconds * 1000, now);
  return leaving(clock, seat, deadlineOf(clock, seat) - now + (moved ? control.incrementSeconds * 1000 : 0), now);
}
