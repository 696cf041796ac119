import { ACCOUNT } from '../../platform/auth/items.ts';
import type { Feature } from '../../platform/feature.ts';
import { EXTERNAL_ID } from './items.ts';

const routes = () => import('./routes.ts');
const search = () => import('./search.ts');

export const players: Feature = {
  // biome-ignore format: a table
  routes: {
    createPlayer: { method: 'POST', path: '/v1/players', token: 'optional', status: 201, handler: async () => (await routes()).createPlayer },
    listPlayers: { method: 'GET', path: '/v1/players', token: 'required', handler: async () => (await search()).listPlayers },
    getPlayer: { method: 'GET', path: '/v1/players/{id}', token: 'required', handler: async () => (await routes()).getPlayer },
    updatePlayer: { method: 'PATCH', path: '/v1/players/{id}', token: 'required', handler: async () => (await routes()).updatePlayer },
    renewToken: { method: 'POST', path: '/v1/players/{id}/token', token: 'required', whileSuspended: true, handler: async () => (await routes()).renewToken },
    deletePlayer: { method: 'DELETE', path: '/v1/players/{id}', token: 'required', whileSuspended: true, status: 204, handler: async () => (await routes()).deletePlayer },
  },
  reference: async () => (await import('./reference.ts')).reference,
  items: [{ ...ACCOUNT, reconcile: async () => (await import('./reconcile.ts')).reconcilePlayer }, EXTERNAL_ID],
  backfills: { 'players-by-name': { prefix: ACCOUNT.prefix, visit: async () => (await search()).indexName } },
};
