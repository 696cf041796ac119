import { botTask } from './bots.ts';
import { deadlineOf } from './clock.ts';
import { expiryOf } from './endings.ts';
import { remindersOf } from './reminders.ts';
import { type MatchState, seatsInPlay } from './state.ts';

/** When a match that has just been reconciled next needs it. */
export function wakeAfterReconciling(current: MatchState, now: number): number | null {
  if (botTask(current)) return now;
  const due = expiryOf(current);
  return due === null ? null : Math.min(due, ...remindersOf(current).map(({ at }) => Math.max(at, now)));
}

/**
 * The same, for a match that has just changed. Moving a wake-up costs two index writes and being early costs one read,
 * so a wake-up is kept while it is early enough, and a new one is early enough for every seat.
 */
export function wakeAfterChange(current: MatchState, kept: number | null, now: number): number | null {
  const due = wakeAfterReconciling(current, now);
  if (due === null || due === now) return due;
  if (kept !== null && kept > now && kept <= due) return kept;
  const { clock, status, match } = current;
  if (!clock || status !== 'active') return due;
  const deadlines = seatsInPlay(current).map((seat) => deadlineOf(clock, seat));
  const reminders = deadlines.map((deadline) => deadline - (match.remindBeforeSeconds ?? 0) * 1000);
  return Math.min(due, ...deadlines, ...reminders.filter((at) => at > now));
}
