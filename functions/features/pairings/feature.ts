import type { Feature } from '../../platform/feature.ts';

export const pairings: Feature = {
  toolRoutes: {
    pairFile: {
      method: 'POST',
      path: '/v1/pairings',
      upload: 'file',
      heavy: true,
      handler: async () => (await import('./routes.ts')).pairFile,
    },
  },
  reference: async () => (await import('./reference.ts')).reference,
};
