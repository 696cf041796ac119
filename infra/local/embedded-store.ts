import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { DIST } from '../package.ts';
import { connectToStore, type StoreConnection } from './store.ts';

/** dynalite on a thread of its own, listening on 127.0.0.1. */
export async function startEmbeddedStore(path?: string, port = 0): Promise<StoreConnection> {
  const thread = new Worker(join(DIST, 'infra/local/store-thread.js'), { execArgv: [], workerData: { path, port } });
  const [url] = await once(thread, 'message');
  const connection = connectToStore(url);
  return {
    ...connection,
    async close() {
      await connection.close();
      thread.postMessage('close');
      await once(thread, 'exit');
    },
  };
}
