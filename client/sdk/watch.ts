import { ApiError } from './errors.ts';
import { gamePath, idOf } from './paths.ts';
import { type ClientOptions, pause, send, sendForJson, textOf, unlessPassing } from './transport.ts';
import type { Game, GameEvent, GameRef } from './types.ts';

export const POLL_MS = 2000;
const LONGEST_RECONNECT_MS = 30_000;
/** A push can be lost, so a game is read now and then even while a socket is open. */
const BACKSTOP_MS = 30_000;

export interface ListenOptions {
  readonly signal: AbortSignal;
  /** Hears only this game, as a spectator does. Unless it is private, that needs no token. */
  readonly game?: GameRef;
  onEvent(event: GameEvent): void;
  /** Events are not kept for a closed socket, so read again whatever matters each time it opens. */
  onConnection?(isOpen: boolean): void;
}

export interface WatchOptions {
  readonly signal?: AbortSignal;
  /** How often to look when no socket brings the news. Default: 2000. */
  readonly pollMs?: number;
}

/** Holds one socket until it closes, and gives whether it ever opened. */
async function connect(
  options: ClientOptions,
  Socket: NonNullable<ClientOptions['WebSocket']>,
  { signal, game, onEvent, onConnection }: ListenOptions,
): Promise<boolean> {
  const body = game === undefined ? undefined : { game: idOf(game) };
  const { url } = await sendForJson<{ url: string }>(options, {
    method: 'POST',
    path: '/v1/socket-tickets',
    body,
    signal,
  });
  if (signal.aborted) return false;
  const socket = new Socket(url);
  const close = () => socket.close();
  let hasOpened = false;
  signal.addEventListener('abort', close);
  socket.addEventListener('open', () => {
    hasOpened = true;
    onConnection?.(true);
  });
  socket.addEventListener('message', ({ data }) => {
    const event = JSON.parse(String(data));
    if (event.type) onEvent(event);
  });
  await new Promise<void>((resolve) => {
    socket.addEventListener('close', resolve);
    socket.addEventListener('error', resolve);
  });
  signal.removeEventListener('abort', close);
  if (hasOpened) onConnection?.(false);
  return hasOpened;
}

/** Keeps a socket open until the signal aborts. It fails only if the token or the game is refused, or there is no WebSocket. */
export async function listen(options: ClientOptions, listener: ListenOptions): Promise<void> {
  const Socket = options.WebSocket ?? globalThis.WebSocket;
  if (!Socket) throw new Error('There is no WebSocket here: give the client one as its WebSocket option');
  for (let failures = 0; !listener.signal.aborted; ) {
    const hasOpened = await connect(options, Socket, listener).catch((error) => {
      if (error instanceof ApiError && [401, 403, 404].includes(error.status)) throw error;
    });
    failures = hasOpened ? 0 : failures + 1;
    await pause(Math.min(LONGEST_RECONNECT_MS, 250 * 2 ** failures) * (0.5 + Math.random()), listener.signal);
  }
}

export async function* watch<Kind extends string>(
  options: ClientOptions,
  id: string,
  { signal, pollMs = POLL_MS }: WatchOptions,
): AsyncGenerator<Game<Kind>> {
  const finished = new AbortController();
  const stop = AbortSignal.any([finished.signal, ...(signal ? [signal] : [])]);
  let news = new AbortController();
  let [isListening, isConnected, version] = [false, false, 0];
  let headers = {};

  const listener: ListenOptions = {
    signal: stop,
    onEvent: ({ data }) => data.gameId === id && data.version > version && news.abort(),
    onConnection(isOpen) {
      isConnected = isOpen;
      news.abort();
    },
  };

  try {
    while (!stop.aborted) {
      news = new AbortController();
      const answer = await send(options, { path: gamePath(id), headers, signal: stop }).catch(unlessPassing);
      const game: Game<Kind> | undefined = answer?.status === 200 ? JSON.parse(textOf(answer)) : undefined;
      if (game && game.version > version) {
        version = game.version;
        const etag = answer?.headers.get('etag');
        headers = etag ? { 'if-none-match': etag } : {};
        const awaitsRating = game.rated && game.seats.some(({ ratingChange }) => ratingChange === null);
        const isLast = game.status === 'aborted' || (game.status === 'finished' && !awaitsRating);
        if (!isListening && !isLast) {
          isListening = true;
          listen(options, { ...listener, game: game.mySeats.length > 0 ? undefined : id }).catch(() => undefined);
        }
        yield game;
        if (isLast) return;
      }
      await pause(isConnected && answer ? BACKSTOP_MS : pollMs, AbortSignal.any([news.signal, stop]));
    }
  } finally {
    finished.abort();
  }
}
