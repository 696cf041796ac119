// What takes real time must not overlap with the scheduler's steps, or a seed would not repeat its run.
import http from 'node:http';
import { syncBuiltinESMExports } from 'node:module';
import { FEATURES } from '../../functions/features/index.ts';
import { loadAll } from '../../functions/platform/loader.ts';

const loadersIn = (part) =>
  typeof part === 'function' ? [part] : typeof part === 'object' ? Object.values(part).flatMap(loadersIn) : [];

export async function importEverything(rig) {
  const games = await loadAll(rig.games.values());
  await loadAll([...loadersIn(FEATURES), ...games.map(({ bot }) => bot)]);
}

/** Makes each request to the webhook receiver one step. Gives the way back. */
export function scheduleDeliveries({ scheduler, receiver, chance }) {
  const { request } = http;
  http.request = (url, ...rest) => {
    const outgoing = request(url, ...rest);
    if (!String(url).startsWith(receiver.addressOf(''))) return outgoing;
    const end = outgoing.end.bind(outgoing);
    const closed = new Promise((resolve) => outgoing.on('close', resolve));
    outgoing.end = (body) => scheduler.step(chance.below(200), () => end(body) && closed);
    return outgoing;
  };
  syncBuiltinESMExports();
  return () => {
    http.request = request;
    syncBuiltinESMExports();
  };
}
