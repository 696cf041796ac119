import { botDuty } from './bots.ts';
import { expiryOf } from './departures.ts';
import type { Standing } from './state.ts';

/**
 * When somebody must next look at a match that has just changed. Moving a wake-up costs two index writes and being
 * early costs one read, so a wake-up is kept while it is early enough, and a new one is early enough for every seat.
 */
export function wakeAfterChange(standing: Standing, kept: number | null, now: number): number | null {
  if (botDuty(standing)) return now;
  const due = expiryOf(standing);
  if (due === null) return null;
  if (kept !== null && kept > now && kept <= due) return kept;
  const { clock, status } = standing;
  return clock && status === 'active' ? clock.since + Math.min(...liveTimes(standing, clock.remaining)) : due;
}

const liveTimes = ({ dropped }: Standing, remaining: readonly number[]): number[] =>
  remaining.filter((_, seat) => !dropped.includes(seat));

/** When somebody must look again, having just looked. */
export const wakeAfterLook = (standing: Standing, now: number): number | null =>
  botDuty(standing) ? now : expiryOf(standing);
