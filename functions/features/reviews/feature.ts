import type { Feature } from '../../platform/feature.ts';
import { REVIEW, REVIEW_LEASE } from './items.ts';

const routes = () => import('./routes.ts');
const work = () => import('./work.ts');

export const reviews: Feature = {
  // biome-ignore format: a table
  routes: {
    requestReview: { method: 'POST', path: '/v1/games/{id}/review', token: 'required', status: 202, handler: async () => (await routes()).requestReview },
    getReview: { method: 'GET', path: '/v1/games/{id}/review', token: 'optional', handler: async () => (await routes()).getReview },
  },
  reference: async () => (await import('./reference.ts')).reference,
  items: [
    {
      ...REVIEW,
      reconcile: async () => (await work()).workOnReview,
      onChanges: async () => (await work()).wakeReviews,
    },
    REVIEW_LEASE,
  ],
  onPlayerDeleted: async () => (await import('./store.ts')).forgetAsker,
};
