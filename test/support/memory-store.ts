import { EventEmitter } from 'node:events';
import { createDynalite } from '../../infra/local/dynalite.ts';

const HEADERS = {
  'content-type': 'application/x-amz-json-1.0',
  'x-amz-date': '20260101T000000Z',
  authorization: 'AWS4-HMAC-SHA256 Credential=local, SignedHeaders=host, Signature=0',
};

/** dynalite in memory, handed each request directly. A socket between would cost more than the store itself. */
export function memoryStore() {
  const server = createDynalite();

  async function send({ action, body }) {
    // A reply takes a turn of the event loop, as one from a network does.
    await new Promise(setImmediate);
    return new Promise((resolve) => {
      const headers = { ...HEADERS, 'x-amz-target': action.replace('dynamodb:', 'DynamoDB_20120810.') };
      const request = Object.assign(new EventEmitter(), { method: 'POST', url: '/', headers });
      const response = { setHeader() {}, end: (text = '') => resolve({ status: response.statusCode, body: text }) };
      server.emit('request', request, response);
      request.emit('data', Buffer.from(body));
      request.emit('end');
    });
  }

  return { send, close: async () => {} };
}
