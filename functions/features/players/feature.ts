import { ACCOUNT } from '../../platform/auth/items.ts';
import type { Feature } from '../../platform/feature.ts';
import { EXTERNAL_ID } from './items.ts';

const routes = () => import('./routes.ts');

export const players: Feature = {
  // biome-ignore format: a table
  routes: {
    createPlayer: { method: 'POST', path: '/v1/players', token: 'optional', status: 201, handler: async () => (await routes()).createPlayer },
    getPlayer: { method: 'GET', path: '/v1/players/{id}', token: 'required', handler: async () => (await routes()).getPlayer },
    renewToken: { method: 'POST', path: '/v1/players/{id}/token', token: 'required', handler: async () => (await routes()).renewToken },
    deletePlayer: { method: 'DELETE', path: '/v1/players/{id}', token: 'required', status: 204, handler: async () => (await routes()).deletePlayer },
  },
  reference: async () => (await import('./reference.ts')).reference,
  items: [{ ...ACCOUNT, reconcile: async () => (await import('./deletion.ts')).resumeDeletion }, EXTERNAL_ID],
};
