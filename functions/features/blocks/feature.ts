import type { MatchFollower } from '../matches/index.ts';
import { BLOCKS } from './items.ts';

const routes = () => import('./routes.ts');
const store = () => import('./blocks.ts');

export const blocks: MatchFollower = {
  // biome-ignore format: a table
  routes: {
    block: { method: 'POST', path: '/v1/blocks', token: 'required', status: 201, handler: async () => (await routes()).block },
    listBlocks: { method: 'GET', path: '/v1/blocks', token: 'required', handler: async () => (await routes()).listBlocks },
    unblock: { method: 'DELETE', path: '/v1/blocks/{player}', token: 'required', status: 204, handler: async () => (await routes()).unblock },
  },
  reference: async () => (await import('./reference.ts')).reference,
  items: [BLOCKS],
  onMeeting: async () => (await store()).refuseBlocked,
  onPlayerDeleted: async () => (await store()).removeBlocks,
};
