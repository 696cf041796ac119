import type { MatchFollower } from '../matches/index.ts';
import { RECEIVER } from './items.ts';

const routes = () => import('./routes.ts');

export const webhooks: MatchFollower = {
  // biome-ignore format: a table
  routes: {
    createWebhook: { method: 'POST', path: '/v1/webhooks', token: 'required', status: 201, handler: async () => (await routes()).createWebhook },
    listWebhooks: { method: 'GET', path: '/v1/webhooks', token: 'required', handler: async () => (await routes()).listWebhooks },
    deleteWebhook: { method: 'DELETE', path: '/v1/webhooks/{id}', token: 'required', status: 204, handler: async () => (await routes()).deleteWebhook },
  },
  reference: async () => (await import('./reference.ts')).reference,
  items: [RECEIVER],
  jobs: { deliver: { isDelivery: true, run: async () => (await import('./deliver.ts')).deliver } },
  onAnnouncement: async () => (await import('./webhooks.ts')).queueDeliveries,
  hearsAnnouncements: async () => (await import('./webhooks.ts')).hasWebhook,
  onPlayerDeleted: async () => (await import('./webhooks.ts')).removeWebhooks,
};
