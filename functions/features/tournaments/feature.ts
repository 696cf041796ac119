import type { MatchFollower } from '../matches/index.ts';
import { RESULTS, TOURNAMENT, TOURNAMENT_ROW } from './store/items.ts';

const direct = () => import('./routes/direct.ts');
const entrants = () => import('./routes/entrants.ts');
const read = () => import('./routes/read.ts');
const players = () => import('./work/players.ts');

const adding = { method: 'POST', token: 'required', status: 201 } as const;
const removing = { method: 'DELETE', token: 'required', status: 204 } as const;
const reading = { method: 'GET', token: 'optional' } as const;

export const tournaments: MatchFollower = {
  // biome-ignore format: a table
  routes: {
    createTournament: { ...adding, path: '/v1/tournaments', idempotent: true, handler: async () => (await import('./routes/create.ts')).createTournament },
    listTournaments: { method: 'GET', token: 'required', path: '/v1/tournaments', handler: async () => (await import('./routes/list.ts')).listTournaments },
    getTournament: { ...reading, path: '/v1/tournaments/{id}', handler: async () => (await read()).getTournament },
    updateTournament: { method: 'PATCH', token: 'required', path: '/v1/tournaments/{id}', handler: async () => (await direct()).updateTournament },
    enterTournament: { ...adding, path: '/v1/tournaments/{id}/entrants', handler: async () => (await entrants()).enterTournament },
    grantBye: { ...adding, path: '/v1/tournaments/{id}/byes', handler: async () => (await entrants()).grantBye },
    revokeBye: { ...removing, path: '/v1/tournaments/{id}/byes/{player}/{round}', handler: async () => (await entrants()).revokeBye },
    pairRound: { ...adding, path: '/v1/tournaments/{id}/rounds', handler: async () => (await import('./routes/pair.ts')).pairRound },
    getRound: { ...reading, path: '/v1/tournaments/{id}/rounds/{round}', handler: async () => (await read()).getRound },
    listStandings: { ...reading, path: '/v1/tournaments/{id}/standings', handler: async () => (await read()).listStandings },
    tournamentRecord: { ...reading, path: '/v1/tournaments/{id}/record', produces: 'text/plain', handler: async () => (await read()).tournamentRecord },
    roundRecord: { ...reading, path: '/v1/tournaments/{id}/rounds/{round}/record', produces: 'text/plain', handler: async () => (await read()).roundRecord },
    withdrawEntrant: { ...removing, path: '/v1/tournaments/{id}/entrants/{player}', handler: async () => (await entrants()).withdrawEntrant },
    cancelTournament: { ...removing, path: '/v1/tournaments/{id}', handler: async () => (await direct()).cancelTournament },
  },
  reference: async () => (await import('./reference.ts')).reference,
  items: [
    {
      ...TOURNAMENT,
      reconcile: async () => (await import('./work/reconcile.ts')).reconcile,
      onChanges: async () => (await import('./work/stream.ts')).queueWork,
    },
    RESULTS,
    TOURNAMENT_ROW,
  ],
  onMilestone: async () => (await import('./work/results.ts')).followGame,
  onPlayerChanged: async () => (await players()).updatePlayer,
  onPlayerDeleted: async () => (await players()).removePlayer,
};
