// What takes real time must not overlap with the scheduler's steps, or a seed would not repeat its run.
import http from 'node:http';
import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';
import { FEATURES } from '../../functions/features/index.ts';
import { queue } from '../../functions/features/matches/work/live.ts';
import { poster } from '../../functions/features/realtime/push.ts';
import { loadAll } from '../../functions/platform/loader.ts';
import { DAY, SECOND } from '../support/rig.ts';
import { INSTANT_REVIEWER } from './reviews.ts';

const loadersIn = (part) =>
  typeof part === 'function' ? [part] : typeof part === 'object' ? Object.values(part).flatMap(loadersIn) : [];

export async function importEverything({ games }) {
  for (const game of await loadAll(games.values())) {
    const bot = await game.bot?.();
    const review = game.review && (async () => INSTANT_REVIEWER);
    if (bot) games.set(game.kind, async () => ({ ...game, bot: async () => bot, review }));
  }
  await loadAll([...loadersIn(FEATURES), poster, queue]);
}

/**
 * Makes each request to the receiver one step, which no timeout cuts short while it waits its turn, and likewise each
 * pause after a lost race. Gives the way back.
 */
export function scheduleDeliveries({ scheduler, receiver, chance }) {
  const { request } = http;
  const { setTimeout } = globalThis;
  const { setTimeout: sleep } = timers;
  timers.setTimeout = (delay) => scheduler.sleep(delay);
  globalThis.setTimeout = (action, delay, ...rest) => setTimeout(action, delay >= 2 * SECOND ? DAY : delay, ...rest);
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
    globalThis.setTimeout = setTimeout;
    timers.setTimeout = sleep;
    syncBuiltinESMExports();
  };
}
