import { setTimeout as sleep } from 'node:timers/promises';

const SLICE_MS = 20;
/** Long enough for another request's call to the store to come back. */
const PAUSE_MS = 2;

/**
 * Runs a long calculation to its end, and pauses between its slices. On the local host everything shares one thread,
 * so this is what lets requests, bots and timeouts go on meanwhile. `check` may throw to stop it.
 */
export async function inSlices<T>(work: Iterator<unknown, T>, check?: () => void): Promise<T> {
  for (let resumed = performance.now(); ; ) {
    const slice = work.next();
    if (slice.done) return slice.value;
    if (performance.now() - resumed < SLICE_MS) continue;
    await sleep(PAUSE_MS);
    check?.();
    resumed = performance.now();
  }
}
