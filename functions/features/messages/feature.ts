import type { Feature } from '../../platform/feature.ts';
import { MESSAGE, MESSAGE_ROW } from './items.ts';

const routes = () => import('./routes.ts');
const route = { path: '/v1/games/{id}/messages', token: 'required' } as const;

export const messages: Feature = {
  // biome-ignore format: a table
  routes: {
    sendMessage: { ...route, method: 'POST', status: 201, idempotent: true, handler: async () => (await routes()).sendMessage },
    listMessages: { ...route, method: 'GET', handler: async () => (await routes()).listMessages },
  },
  reference: async () => (await import('./reference.ts')).reference,
  items: [{ ...MESSAGE, onChanges: async () => (await import('./announce.ts')).announceMessages }, MESSAGE_ROW],
  onPlayerDeleted: async () => (await import('./drafts.ts')).removeMessages,
};
