import type { MatchFollower } from '../matches/index.ts';

/** A match in which a bot is to act is always due, so a bot needs no job or item of its own. */
export const bots: MatchFollower = { onWakeUp: async () => (await import('./play.ts')).playBot };
