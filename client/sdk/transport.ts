import { ApiError, errorFrom } from './errors.ts';

const TIMEOUT_MS = 35_000;

export interface ClientOptions {
  /** The deployment's address. */
  readonly url: string;
  /** A player's token, or the admin key. */
  readonly token?: string;
  /** With the admin key: the id of the player to act as. */
  readonly actAs?: string;
  /** How often a request is repeated, where that is safe. Default: 4. */
  readonly retries?: number;
  /** The pause before the first repeat, which then doubles. Default: 200. With 0, even `Retry-After` is not waited for. */
  readonly retryMs?: number;
  readonly fetch?: typeof fetch;
  /** For Node 20, which has none of its own: the `ws` package's will do. Without one, watching polls. */
  readonly WebSocket?: new (
    url: string,
  ) => SocketLike;
}

export interface SocketLike {
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  close(): void;
}

export interface Call {
  readonly method?: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  readonly path: string;
  readonly query?: object;
  readonly body?: object;
  readonly file?: string | Uint8Array;
  readonly headers?: Record<string, string>;
  /** It would do harm if it were applied twice, so it is repeated only when it surely was not applied. */
  readonly once?: boolean;
  readonly signal?: AbortSignal;
}

export interface Answer {
  readonly status: number;
  readonly headers: Headers;
  readonly bytes: Uint8Array;
}

export const textOf = ({ bytes }: Pick<Answer, 'bytes'>): string => new TextDecoder().decode(bytes);

/** Ends early, and without an error, if the signal aborts. */
export function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener('abort', end);
  });
}

function requestFor({ url, token, actAs }: ClientOptions, call: Call): [string, RequestInit] {
  const { method = 'GET', path, query = {}, body, file } = call;
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  const headers = new Headers({
    ...(token && { authorization: `Bearer ${token}` }),
    ...(actAs && { 'act-as': actAs }),
    ...((body ?? file) !== undefined && { 'content-type': body ? 'application/json' : 'application/octet-stream' }),
    ...call.headers,
  });
  const address = `${url.replace(/\/+$/, '')}${path}${given.length > 0 ? `?${new URLSearchParams(given)}` : ''}`;
  return [
    address,
    {
      method,
      headers: Object.fromEntries(headers),
      body: body ? JSON.stringify(body) : (file as BodyInit | undefined),
    },
  ];
}

async function attempt(options: ClientOptions, call: Call): Promise<Answer | ApiError> {
  const [address, init] = requestFor(options, call);
  // Not `AbortSignal.timeout`: inside `any`, Node 20 may collect it before it fires.
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), TIMEOUT_MS);
  const signal = AbortSignal.any([patience.signal, ...(call.signal ? [call.signal] : [])]);
  try {
    const response = await (options.fetch ?? fetch)(address, { ...init, signal });
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (response.status >= 400) return errorFrom(response, textOf({ bytes }));
    return { status: response.status, headers: response.headers, bytes };
  } catch (cause) {
    return new ApiError({ status: 0, code: 'no-answer', detail: `No answer from ${options.url}` }, { cause });
  } finally {
    clearTimeout(timer);
  }
}

export const isPassing = ({ status }: ApiError): boolean => status === 0 || status === 429 || status >= 500;

/** A read that failed for the moment gives nothing, and is made again at the next look. */
export function unlessPassing(error: ApiError): undefined {
  if (!isPassing(error)) throw error;
}

export async function send(options: ClientOptions, call: Call): Promise<Answer> {
  const { retries = 4, retryMs = 200 } = options;
  for (let failures = 0; ; failures++) {
    const outcome = await attempt(options, call);
    if (!(outcome instanceof ApiError)) return outcome;
    const mayRepeat = call.once ? outcome.status === 429 : isPassing(outcome);
    if (!mayRepeat || failures >= retries || call.signal?.aborted) throw outcome;
    const backoff = retryMs * 2 ** failures * (0.5 + Math.random());
    await pause(Math.max(backoff, retryMs > 0 ? (outcome.retryAfterSeconds ?? 0) * 1000 : 0), call.signal);
  }
}

export const sendForJson = async <Reply>(options: ClientOptions, call: Call): Promise<Reply> =>
  JSON.parse(textOf(await send(options, call)));

/** Not `randomUUID`, which a page served over plain http does not have. */
export const newKey = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join('-');
