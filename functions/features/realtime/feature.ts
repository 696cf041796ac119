import type { MatchFollower } from '../matches/index.ts';
import { CONNECTION, SPECTATORS, TICKET } from './items.ts';

const PUSH = ['execute-api:ManageConnections'];

export const realtime: MatchFollower = {
  routes: {
    createSocketTicket: {
      method: 'POST',
      path: '/v1/socket-tickets',
      token: 'optional',
      whileSuspended: true,
      status: 201,
      handler: async () => (await import('./routes.ts')).createSocketTicket,
    },
  },
  reference: async () => (await import('./reference.ts')).reference,
  items: [TICKET, CONNECTION, SPECTATORS],
  onPush: async () => (await import('./push.ts')).pushEvents,
  onPlayerDeleted: async () => (await import('./sockets.ts')).removeSockets,
  actions: { games: PUSH, stream: PUSH, jobs: PUSH },
};
