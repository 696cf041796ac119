import type { Server } from 'node:http';
import { createRequire } from 'node:module';

const dynalite: (options: { path?: string; createTableMs: number }) => Server = createRequire(import.meta.url)(
  'dynalite',
);

/** A dynalite server for this folder, or with none in memory. It is not yet listening. */
export function createDynalite(path?: string): Server {
  const server = dynalite({ path, createTableMs: 0 });
  // It never closes an idle connection, so no call can meet one as it closes.
  server.keepAliveTimeout = 0;
  return server;
}
