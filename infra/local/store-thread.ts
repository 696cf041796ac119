import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { Level } from 'level';
import { createDynalite } from './dynalite.ts';
import { listen } from './ports.ts';
import { reindex } from './reindex.ts';
import { connectToStore } from './store.ts';

const { path, port } = workerData as { path?: string; port: number };
/** This file is in the data folder while the store runs, and so still there after a kill. */
const inUse = path && join(path, 'IN-USE');

/** dynalite opens its folder lazily and would die of a locked one, so the folder is tried first. */
async function tryFolder(folder: string): Promise<void> {
  const level = new Level(folder);
  await level.open().catch(({ cause }) => {
    if (cause?.code !== 'LEVEL_LOCKED')
      throw new Error(`The data folder ${folder} cannot be opened: ${cause?.message}`);
    throw new Error(
      `The data folder ${folder} is in use by another yourmove. Stop that one, or choose another with --data`,
    );
  });
  await level.close();
}

if (path !== undefined) await tryFolder(path);
const server = createDynalite(path);
const url = `http://127.0.0.1:${await listen(server, port, '--dynamodb-port')}`;
if (inUse && existsSync(inUse)) {
  const connection = connectToStore(url);
  await reindex(connection.send).finally(connection.close);
}
if (inUse) writeFileSync(inUse, '');

parentPort?.once('message', () => {
  server.close((error) => {
    if (inUse && !error) rmSync(inUse, { force: true });
    process.exit();
  });
  server.closeAllConnections();
});
parentPort?.postMessage(url);
