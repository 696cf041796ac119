import type { Feature } from '../../platform/feature.ts';

const routes = () => import('./routes.ts');

export const sessions: Feature = {
  // biome-ignore format: a table
  routes: {
    createSession: { method: 'POST', path: '/v1/sessions', token: 'optional', whileSuspended: true, status: 201, handler: async () => (await routes()).createSession },
    listSessions: { method: 'GET', path: '/v1/sessions', token: 'required', handler: async () => (await routes()).listSessions },
    endSession: { method: 'DELETE', path: '/v1/sessions/{id}', token: 'required', whileSuspended: true, status: 204, handler: async () => (await routes()).endSession },
  },
  reference: async () => (await import('./reference.ts')).reference,
};
