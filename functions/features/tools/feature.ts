import type { Feature } from '../../platform/feature.ts';

const catalog = () => import('./catalog.ts');
const words = () => import('./words.ts');
const files = () => import('./files.ts');
const analyses = () => import('./analyses.ts');
const reviews = () => import('./reviews.ts');

const upload = { method: 'POST', upload: 'file', heavy: true } as const;

export const tools: Feature = {
  // biome-ignore format: a table
  toolRoutes: {
    health: { method: 'GET', path: '/v1/health', handler: async () => (await catalog()).health },
    catalog: { method: 'GET', path: '/v1/catalog', handler: async () => (await catalog()).catalog },
    getTileSet: { method: 'GET', path: '/v1/tile-sets/{name}', handler: async () => (await words()).getTileSet },
    scoreWord: { method: 'GET', path: '/v1/scores', handler: async () => (await words()).scoreWord },
    rankWords: { ...upload, path: '/v1/scores', handler: async () => (await files()).rankWords },
    findWords: { method: 'GET', path: '/v1/words', heavy: true, handler: async () => (await words()).findWords },
    replayChess: { ...upload, path: '/v1/replays/chess', handler: async () => (await files()).replayChess },
    replayCrossword: { ...upload, path: '/v1/replays/crossword', handler: async () => (await files()).replayCrossword },
    reviewChess: { ...upload, path: '/v1/reviews/chess', handler: async () => (await reviews()).reviewChess },
    reviewCrossword: { ...upload, path: '/v1/reviews/crossword', handler: async () => (await reviews()).reviewCrossword },
    analyseChess: { method: 'POST', path: '/v1/analyses/chess', heavy: true, handler: async () => (await analyses()).analyseChess },
    analyseCrossword: { method: 'POST', path: '/v1/analyses/crossword', heavy: true, handler: async () => (await analyses()).analyseCrossword },
  },
  reference: async () => (await import('./reference.ts')).reference,
};
