import { ApiError } from '../../sdk/errors.ts';
import { isPassing, pause } from '../../sdk/transport.ts';
import { Store } from '../store.ts';
import { learnServerTime } from './server-time.ts';

const SLOW_MS = 1500;
const FIRST_TIMEOUT_MS = 5000;
const LONGEST_TIMEOUT_MS = 15_000;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 3000;
/** A change that the server itself fails on this often would only fail again. */
const TRIES_OF_A_FAILING_CHANGE = 4;

type Trouble = 'slow' | 'reconnecting';

/** The worst trouble of any request that is still wanted, so it clears by itself and cannot go stale. */
export const connection = new Store<Trouble | 'online'>('online');

const troubles = new Map<symbol, Trouble>();
let timeoutMs = FIRST_TIMEOUT_MS;
let recovery = new AbortController();

function report(request: symbol, trouble: Trouble | undefined): void {
  if (trouble) troubles.set(request, trouble);
  else troubles.delete(request);
  const present = [...troubles.values()];
  connection.set(present.includes('reconnecting') ? 'reconnecting' : (present[0] ?? 'online'));
}

/** Ends the pause of every request that is waiting to be repeated. */
function retryNow(): void {
  recovery.abort();
  recovery = new AbortController();
}
addEventListener('online', retryNow);

/** Gives up early on a request that hangs, but waits twice as long for the next, in case the line is only slow. */
export const timedFetch: typeof fetch = async (address, init) => {
  const [askedAt, allowedMs, timeout] = [Date.now(), timeoutMs, new AbortController()];
  const timer = setTimeout(() => {
    timeoutMs = Math.min(LONGEST_TIMEOUT_MS, 2 * allowedMs);
    timeout.abort();
  }, allowedMs);
  try {
    const signal = AbortSignal.any([timeout.signal, ...(init?.signal ? [init.signal] : [])]);
    // With a cache, a repeat would queue behind the request that hangs, and a reply's date might be old.
    const response = await fetch(address, { ...init, signal, cache: 'no-store' });
    if (Date.now() - askedAt < FIRST_TIMEOUT_MS) timeoutMs = FIRST_TIMEOUT_MS;
    learnServerTime(response.headers.get('date'), askedAt);
    return response;
  } finally {
    clearTimeout(timer);
  }
};

function pauseAfter({ retryAfterSeconds }: ApiError, tries: number): Promise<void> {
  if (retryAfterSeconds) return pause(retryAfterSeconds * 1000);
  const backoff = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** tries);
  return pause(backoff * (0.5 + Math.random() / 2), recovery.signal);
}

/**
 * Repeats a request until it is answered, or throws its refusal. A read comes with a signal for when it is no longer
 * wanted. A change has none, and must be safe to repeat.
 */
export async function untilAnswered<Reply>(ask: () => Reply | Promise<Reply>, signal?: AbortSignal): Promise<Reply> {
  const request = Symbol();
  const slowness = setTimeout(() => troubles.has(request) || report(request, 'slow'), SLOW_MS);
  function forget(): void {
    clearTimeout(slowness);
    signal?.removeEventListener('abort', forget);
    report(request, undefined);
  }
  signal?.addEventListener('abort', forget);
  try {
    for (let tries = 1, serverErrors = 0; ; tries++) {
      try {
        const reply = await ask();
        if (tries > 1) retryNow();
        return reply;
      } catch (error) {
        if (!(error instanceof ApiError && isPassing(error)) || signal?.aborted) throw error;
        if (!signal && error.status === 500 && ++serverErrors === TRIES_OF_A_FAILING_CHANGE) throw error;
        report(request, error.status === 429 ? 'slow' : 'reconnecting');
        await pauseAfter(error, tries);
        signal?.throwIfAborted();
      }
    }
  } finally {
    forget();
  }
}
