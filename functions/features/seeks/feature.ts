import type { Feature } from '../../platform/feature.ts';
import { POOL, SEEK_ROW } from './items.ts';

export const seeks: Feature = {
  // biome-ignore format: a table
  routes: {
    seek: { method: 'POST', path: '/v1/seeks', token: 'required', status: 201, idempotent: true, handler: async () => (await import('./routes.ts')).seek },
  },
  reference: async () => (await import('./reference.ts')).loadReference(),
  items: [{ ...POOL, reconcile: async () => (await import('./reconcile.ts')).reconcilePool }, SEEK_ROW],
  onPlayerChanged: async () => (await import('./reconcile.ts')).abortIfSuspended,
  onPlayerDeleted: async () => (await import('./rows.ts')).removeRows,
};
