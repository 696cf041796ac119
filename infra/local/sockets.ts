import { randomBytes } from 'node:crypto';
import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { socketEvent } from './events.ts';
import type { HttpRequest, HttpResponse } from './gateway.ts';
import type { Handlers } from './handlers.ts';

export const SOCKET_PATH = '/events';
const LONGEST_CONNECTION_MS = 2 * 60 * 60 * 1000;

const CALLBACK_PATH = `${SOCKET_PATH}/@connections/`;
const CALLBACK_DEADLINE_MS = 3000;

/**
 * Stands in for the WebSocket API. On AWS any function can push to any connection. So that hosts which share a store can
 * too, a connection's id begins with its host's port, and a push to another host's is passed on there.
 */
export class Sockets {
  readonly #handler: Handlers['socket'];
  readonly #port: number;
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: 32 * 1024 });
  readonly #open = new Map<string, { socket: WebSocket; closed: Promise<unknown> }>();

  constructor(handler: Handlers['socket'], port: number) {
    this.#port = port;
    this.#handler = handler;
  }

  async upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    stream.on('error', () => stream.destroy());
    const [path, query] = (request.url ?? '').split('?');
    const id = `${this.#port}.${randomBytes(16).toString('base64url')}`;
    const disconnect = () => this.#handler(socketEvent('$disconnect', id)).catch(() => undefined);
    const status = path === SOCKET_PATH ? await this.#connect(id, query) : 403;
    if (status !== 200) {
      stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nconnection: close\r\n\r\n`);
      return;
    }
    if (stream.destroyed) return void (await disconnect());
    const closed = new Promise((resolve) => stream.once('close', resolve)).then(disconnect);
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      const expiry = setTimeout(() => socket.close(1001), LONGEST_CONNECTION_MS);
      this.#open.set(id, { socket, closed });
      socket.on('error', () => socket.terminate()).on('close', () => clearTimeout(expiry));
      closed.then(() => this.#open.delete(id));
    });
  }

  /** False if the connection is gone. */
  async push(connection: string, data: string): Promise<boolean> {
    const port = Number(/^(\d{1,5})\.[\w-]+$/.exec(connection)?.[1] ?? this.#port);
    if (port === this.#port) return this.#send(connection, data);
    const signal = AbortSignal.timeout(CALLBACK_DEADLINE_MS);
    return fetch(`http://127.0.0.1:${port}${CALLBACK_PATH}${connection}`, { method: 'POST', body: data, signal }).then(
      ({ status }) => status === 204,
      (error) => (signal.aborted ? Promise.reject(error) : false),
    );
  }

  /** Answers another host's push, and leaves any other request alone. */
  callback({ method, url, body }: HttpRequest): HttpResponse | undefined {
    if (method !== 'POST' || !url.startsWith(CALLBACK_PATH)) return undefined;
    return { status: this.#send(url.slice(CALLBACK_PATH.length), body.toString()) ? 204 : 410, headers: {}, body: '' };
  }

  async close(): Promise<void> {
    const open = [...this.#open.values()];
    for (const { socket } of open) socket.terminate();
    await Promise.all(open.map(({ closed }) => closed));
  }

  #send(connection: string, data: string): boolean {
    const open = this.#open.get(connection);
    open?.socket.send(data);
    return open !== undefined;
  }

  #connect(id: string, query: string | undefined): Promise<number> {
    return this.#handler(socketEvent('$connect', id, query)).then(
      ({ statusCode }) => statusCode,
      () => 500,
    );
  }
}
