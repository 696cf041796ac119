import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';

/** `drop` and `hang` keep a request from the server. The other two let the server act on it, and keep its reply. */
export type Fault = 'drop' | 'hang' | 'drop reply' | 'hang reply';

export interface Network {
  readonly url: string;
  /** Each request so far, such as `POST /v1/games`. */
  readonly requests: string[];
  latencyMs: number;
  /** Applies to the requests that match, until `mend`. One that matches `SOCKET` also cuts the open sockets. */
  fail(fault: Fault, matching?: RegExp): void;
  /** What hangs already goes on hanging. */
  mend(): void;
  close(): void;
}

/** One browser's line to the host: an HTTP proxy that leads nowhere else. */
export async function startProxy(hostUrl: string): Promise<Network> {
  const { host, hostname, port } = new URL(hostUrl);
  const tunnels = new Set<Duplex>();
  let faults: [Fault, RegExp][] = [];
  const faultOf = (line: string) => faults.find(([, matching]) => matching.test(line))?.[0];
  const cutSockets = () => tunnels.forEach((tunnel) => void tunnel.destroy());

  async function forward(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const url = new URL(incoming.url ?? '', hostUrl);
    if (url.host !== host) return void outgoing.destroy();
    const line = `${incoming.method} ${url.pathname}${url.search}`;
    const fault = faultOf(line);
    network.requests.push(line);
    if (fault === 'drop') return void outgoing.destroy();
    if (fault === 'hang') return;
    await sleep(network.latencyMs / 2);
    const [reply] = await once(
      incoming.pipe(request(url, { method: incoming.method, headers: incoming.headers })),
      'response',
    );
    await sleep(network.latencyMs / 2);
    if (fault) reply.resume();
    else reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers));
    if (fault === 'drop reply') outgoing.destroy();
  }

  const server = createServer((incoming, outgoing) => forward(incoming, outgoing).catch(() => outgoing.destroy()));
  server.on('connect', ({ url }, browser) => {
    if (url !== host || faultOf('SOCKET')) return void browser.destroy();
    const upstream = connect(Number(port), hostname);
    browser.write('HTTP/1.1 200 OK\r\n\r\n');
    browser.pipe(upstream).pipe(browser);
    for (const end of [browser, upstream]) tunnels.add(end.on('error', () => browser.destroy()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const network: Network = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests: [],
    latencyMs: 0,
    fail(fault, matching = /./) {
      faults.push([fault, matching]);
      if (matching.test('SOCKET')) cutSockets();
    },
    mend() {
      faults = [];
    },
    close() {
      cutSockets();
      server.close().closeAllConnections();
    },
  };
  return network;
}
