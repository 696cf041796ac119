import { botTask } from './bots.ts';
import { deadlineOf } from './clock.ts';
import { expiryOf } from './endings.ts';
import { type MatchState, seatsInPlay } from './state.ts';

/**
 * When a match that has just changed must next be reconciled. Moving a wake-up costs two index writes and being
 * early costs one read, so a wake-up is kept while it is early enough, and a new one is early enough for every seat.
 */
export function wakeAfterChange(current: MatchState, kept: number | null, now: number): number | null {
  if (botTask(current)) return now;
  const due = expiryOf(current);
  if (due === null) return null;
  if (kept !== null && kept > now && kept <= due) return kept;
  const { clock, status } = current;
  if (!clock || status !== 'active') return due;
  return Math.min(...seatsInPlay(current).map((seat) => deadlineOf(clock, seat)));
}

/** The same, for a match that has just been reconciled. */
export const wakeAfterReconciling = (current: MatchState, now: number): number | null =>
  botTask(current) ? now : expiryOf(current);
