import type { MatchFollower } from '../matches/index.ts';

/** A match wakes for its reminders as it does for its deadline, so they need no job or item of their own. */
export const reminders: MatchFollower = { onWakeUp: async () => (await import('./remind.ts')).remind };
