import type { MatchFollower } from '../matches/index.ts';
import { RANK_ROW } from './items.ts';

export const ratings: MatchFollower = {
  routes: {
    leaderboard: {
      method: 'GET',
      path: '/v1/leaderboards/{kind}',
      token: 'required',
      handler: async () => (await import('./routes.ts')).leaderboard,
    },
  },
  reference: async () => (await import('./reference.ts')).reference,
  items: [RANK_ROW],
  onMilestone: async () => (await import('./rate.ts')).rateMatch,
  onPlayerDeleted: async () => (await import('./ranks.ts')).unrankPlayer,
};
