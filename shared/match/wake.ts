import { botTask } from './bots.ts';
import { expiryOf } from './endings.ts';
import type { MatchState } from './state.ts';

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
  return clock && status === 'active' ? clock.since + Math.min(...liveTimes(current, clock.remaining)) : due;
}

const liveTimes = ({ dropped }: MatchState, remaining: readonly number[]): number[] =>
  remaining.filter((_, seat) => !dropped.includes(seat));

/** The same, for a match that has just been reconciled. */
export const wakeAfterReconciling = (current: MatchState, now: number): number | null =>
  botTask(current) ? now : expiryOf(current);
