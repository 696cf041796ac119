import type { TimeControl } from '../games/game.ts';
import type { Match } from './match.ts';

const LIVE_UNDER_SECONDS = 3600;
/** For a move to reach the opponent, and theirs to come back. */
const ALLOWANCE_MS = 500;

export interface Clock {
  readonly control: TimeControl;
  /** Each seat's milliseconds as of its `since`. Below zero, it is in overtime. */
  readonly remaining: readonly number[];
  /** How long after the start of a turn its clock starts. What is not used is lost. */
  readonly allowance: number;
  /** By seat: when its clock starts or, if it is not to move, the earliest that it next can. */
  readonly since: readonly number[];
  /** A pause moves each `since` later by its length, and whatever happens in it is timed as at its end. */
  readonly pausedUntil: number | null;
}

/** A replay changes its own clock in place, since the whole log is replayed on every request. */
export interface DraftClock extends Clock {
  readonly remaining: number[];
  readonly since: number[];
  pausedUntil: number | null;
}

const secondsAtStart = (control: TimeControl): number =>
  'perMoveSeconds' in control ? control.perMoveSeconds : control.initialSeconds;

/** Whether the players are at the board, where a moment's delay is felt. */
export const isLive = ({ clock }: Match): boolean => clock !== null && secondsAtStart(clock) < LIVE_UNDER_SECONDS;

export function setClock(match: Match): DraftClock | null {
  const { clock: control, seats, createdAt, rulesVersion } = match;
  if (!control) return null;
  return {
    control,
    allowance: rulesVersion >= 3 && isLive(match) ? ALLOWANCE_MS : 0,
    remaining: seats.map(() => secondsAtStart(control) * 1000),
    since: seats.map(() => createdAt),
    pausedUntil: null,
  };
}

/** A takeback never leaves a seat with less than this, or accepting one could lose on the spot. */
const LEAST_AFTER_TAKEBACK_MS = 1000;

/** How far past zero a seat may run. */
export const overtimeOf = (control: TimeControl | null): number =>
  control && 'initialSeconds' in control ? (control.overtimeSeconds ?? 0) * 1000 : 0;

export const incrementOf = ({ control }: Clock): number =>
  'incrementSeconds' in control ? control.incrementSeconds * 1000 : 0;

export const timeLeft = (clock: Clock, seat: number): number => clock.remaining[seat] ?? 0;

/** When a running clock reaches zero. */
export const zeroOf = (clock: Clock, seat: number): number => (clock.since[seat] ?? 0) + timeLeft(clock, seat);

export const deadlineOf = (clock: Clock, seat: number): number => zeroOf(clock, seat) + overtimeOf(clock.control);

const clockTime = ({ pausedUntil }: Clock, now: number): number => pausedUntil ?? now;

/** What a running clock shows. Below zero, it is in overtime. */
const reading = (clock: Clock, seat: number, now: number): number =>
  Math.min(timeLeft(clock, seat), zeroOf(clock, seat) - clockTime(clock, now));

/** How much of its turn so far a seat's bank of time has been spared. */
export const allowanceUsed = (clock: Clock, seat: number, now: number): number =>
  'perMoveSeconds' in clock.control
    ? 0
    : clock.allowance - Math.max(0, (clock.since[seat] ?? 0) - clockTime(clock, now));

/** Starts every turn now, but for those whose turn goes on. It follows each `press` and `stop`. */
export function restart(clock: DraftClock, now: number, goingOn?: readonly number[]): void {
  const { since } = clock;
  for (let seat = 0; seat < since.length; seat++)
    if (!goingOn?.includes(seat)) since[seat] = clockTime(clock, now) + clock.allowance;
}

export function stop(clock: DraftClock, seat: number, now: number): void {
  clock.remaining[seat] = Math.max(reading(clock, seat, now), 0 - overtimeOf(clock.control));
}

/** Charges a seat for its turn, and gives it the increment that it earned. */
export function press(clock: DraftClock, seat: number, now: number, increment = 0): void {
  const { control, remaining } = clock;
  const left = reading(clock, seat, now);
  remaining[seat] = 'perMoveSeconds' in control ? control.perMoveSeconds * 1000 : left + increment;
}

export function removeCredit(clock: DraftClock, seat: number, credit: number): void {
  const left = timeLeft(clock, seat);
  const least = LEAST_AFTER_TAKEBACK_MS - overtimeOf(clock.control);
  clock.remaining[seat] = Math.max(left - credit, Math.min(left, least));
}

export function addTime(clock: DraftClock, seat: number, seconds: number): void {
  clock.remaining[seat] = timeLeft(clock, seat) + seconds * 1000;
}

/** Stops every clock until then, in place of any pause under way. With null, they run from now. */
export function pauseUntil(clock: DraftClock, until: number | null, now: number): void {
  const shift = (until ?? now) - clockTime(clock, now);
  for (const [seat, since] of clock.since.entries()) clock.since[seat] = since + shift;
  clock.pausedUntil = until;
}
