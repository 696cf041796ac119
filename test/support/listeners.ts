import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/** Takes webhooks on 127.0.0.1, at a path for each listener. `respond` gives a status, or nothing to hang up. */
export async function startReceiver(respond = () => 204) {
  const deliveries = [];
  const server = createServer(async (request, response) => {
    const event = await json(request);
    const status = respond();
    if (status === undefined) return request.socket.destroy();
    if (status < 300) deliveries.push({ listener: request.url.slice(1), id: request.headers['webhook-id'], ...event });
    response.writeHead(status).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    deliveries,
    addressOf: (listener) => `http://127.0.0.1:${server.address().port}/${listener}`,
    close: () => server.close().closeAllConnections(),
  };
}
