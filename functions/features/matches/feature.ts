import type { Feature } from '../../platform/feature.ts';
import { GAME_ROW, MATCH } from './store/items.ts';

const lists = () => import('./routes/lists.ts');
const read = () => import('./routes/read.ts');

const changing = { method: 'POST', token: 'required', idempotent: true } as const;
const listing = { method: 'GET', token: 'required' } as const;
const reading = { method: 'GET', token: 'optional' } as const;

export const matches: Feature = {
  // biome-ignore format: a table
  routes: {
    createGame: { ...changing, path: '/v1/games', status: 201, handler: async () => (await import('./routes/create.ts')).createGame },
    listGames: { ...listing, path: '/v1/games', handler: async () => (await lists()).listGames },
    join: { ...changing, path: '/v1/games/{id}/join', handler: async () => (await import('./routes/join.ts')).join },
    getGame: { ...reading, path: '/v1/games/{id}', handler: async () => (await read()).getGame },
    listLegalMoves: { ...reading, path: '/v1/games/{id}/legal-moves', handler: async () => (await read()).listLegalMoves },
    move: { ...changing, path: '/v1/games/{id}/moves', handler: async () => (await import('./routes/move.ts')).move },
    listMoves: { ...reading, path: '/v1/games/{id}/moves', handler: async () => (await read()).listMoves },
    act: { ...changing, path: '/v1/games/{id}/actions', whileSuspended: true, handler: async () => (await import('./routes/act.ts')).act },
    rematch: { method: 'POST', token: 'required', path: '/v1/games/{id}/rematch', handler: async () => (await import('./routes/rematch.ts')).rematch },
    textBoard: { ...reading, path: '/v1/games/{id}/board.txt', produces: 'text/plain', handler: async () => (await read()).textBoard },
    svgBoard: { ...reading, path: '/v1/games/{id}/board.svg', produces: 'image/svg+xml', handler: async () => (await read()).svgBoard },
    pngBoard: { ...reading, path: '/v1/games/{id}/board.png', produces: 'image/png', handler: async () => (await read()).pngBoard },
    record: { ...reading, path: '/v1/games/{id}/record', produces: 'text/plain', handler: async () => (await read()).record },
    listPlayerGames: { ...listing, path: '/v1/players/{id}/games', handler: async () => (await lists()).listPlayerGames },
    exportGames: { ...listing, path: '/v1/export', handler: async () => (await lists()).exportGames },
  },
  reference: async () => (await import('./reference.ts')).reference,
  items: [
    {
      ...MATCH,
      reconcile: async () => (await import('./work/reconcile.ts')).wakeMatch,
      onChanges: async () => (await import('./work/stream.ts')).followChanges,
    },
    GAME_ROW,
  ],
  backfills: {
    'games-by-ending': { prefix: MATCH.prefix, visit: async () => (await import('./store/rows.ts')).indexEnding },
  },
  onPlayerChanged: async () => (await import('./work/rename-player.ts')).renamePlayer,
  onPlayerDeleted: async () => (await import('./work/remove-player.ts')).removePlayer,
};
