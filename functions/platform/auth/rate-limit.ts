import { Problem } from '../http/problem.ts';
import type { Runtime } from '../runtime.ts';

const MINUTE = 60_000;

/**
 * Counts each player's requests by the minute, in this instance's memory: a count in the table would double the cost
 * of a move. The gateway's throttle bounds the sum over all instances.
 */
export function rateLimiter({ settings, now }: Runtime): (player: string) => void {
  const limit = Number(settings.REQUESTS_PER_MINUTE ?? Number.POSITIVE_INFINITY);
  let window = { endsAt: 0, counts: new Map<string, number>() };
  return (player) => {
    if (now() >= window.endsAt) window = { endsAt: now() + MINUTE, counts: new Map() };
    const count = (window.counts.get(player) ?? 0) + 1;
    window.counts.set(player, count);
    if (count <= limit) return;
    const headers = { 'retry-after': String(Math.max(1, Math.ceil((window.endsAt - now()) / 1000))) };
    throw new Problem('rate-limited', `A player may make ${limit} requests a minute`, { headers });
  };
}
