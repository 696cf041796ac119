import type { MatchFollower } from '../matches/index.ts';
import { HISTORY_ROW, RANK_ROW } from './items.ts';

const routes = () => import('./routes.ts');

export const ratings: MatchFollower = {
  // biome-ignore format: a table
  routes: {
    leaderboard: { method: 'GET', path: '/v1/leaderboards/{kind}', token: 'required', handler: async () => (await routes()).leaderboard },
    ratingHistory: { method: 'GET', path: '/v1/players/{id}/ratings/{kind}', token: 'required', handler: async () => (await routes()).ratingHistory },
  },
  reference: async () => (await import('./reference.ts')).reference,
  items: [RANK_ROW, HISTORY_ROW],
  onMilestone: async () => (await import('./rate.ts')).rateMatch,
  onPlayerChanged: async () => (await import('./ranks.ts')).rerankPlayer,
  onPlayerDeleted: async () => (await import('./ranks.ts')).removeRatingRows,
  actions: { stream: ['dynamodb:Query'] },
};
