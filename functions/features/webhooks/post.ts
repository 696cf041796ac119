import { request as httpRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { Webhook as Signer } from 'standardwebhooks';
import type { Runtime } from '../../platform/runtime.ts';
import { faultInAddress, guardedLookup } from './addresses.ts';
import type { Delivery, Webhook } from './webhooks.ts';

/** Sends one delivery, signed per Standard Webhooks. The reply's body is not read, and a redirect is not followed. */
export function post(
  runtime: Runtime,
  { url, secret }: Webhook,
  { id, event }: Delivery,
  signal: AbortSignal,
): Promise<Pick<IncomingMessage, 'statusCode' | 'headers'>> {
  const fault = faultInAddress(runtime, url);
  if (fault) return Promise.reject(new Error(fault));
  const body = JSON.stringify(event);
  const sentAt = new Date(runtime.now());
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'yourmove',
    'webhook-id': id,
    'webhook-timestamp': Math.floor(sentAt.getTime() / 1000),
    'webhook-signature': new Signer(secret).sign(id, sentAt, body),
  };
  const send = new URL(url).protocol === 'https:' ? httpsRequest : httpRequest;
  return new Promise((resolve, reject) => {
    send(url, { method: 'POST', headers, lookup: guardedLookup(runtime), agent: false, signal }, (response) => {
      resolve(response);
      response.destroy();
    })
      .on('error', reject)
      .end(body);
  });
}
