import type { APIGatewayProxyStructuredResultV2 } from 'aws-lambda';
import { LIMITS } from '../../../shared/limits.ts';
import { Problem } from './problem.ts';

/** A reply that is more than a JSON value with the route's usual status. */
export class Reply<Value = never> {
  readonly status: number | undefined;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string | Uint8Array;
  /** Never set: it ties a JSON reply to its route's schema. */
  declare readonly value?: Value;

  constructor(body: string | Uint8Array, headers: Record<string, string> = {}, status?: number) {
    this.body = body;
    this.headers = headers;
    this.status = status;
  }
}

interface Extras {
  readonly status?: number;
  readonly headers?: Record<string, string>;
}

export const json = <Value>(value: Value, { status, headers }: Extras = {}): Reply<Value> =>
  new Reply(JSON.stringify(value), { 'content-type': 'application/json', ...headers }, status);

export function content(type: string, body: string | Uint8Array, { status, headers }: Extras = {}): Reply {
  const charset = typeof body === 'string' && !type.includes(';') ? '; charset=utf-8' : '';
  return new Reply(body, { 'content-type': type + charset, ...headers }, status);
}

export const empty = (status: number, headers?: Record<string, string>): Reply => new Reply('', headers, status);

export const problemReply = (problem: Problem): Reply =>
  new Reply(
    JSON.stringify(problem),
    { 'content-type': 'application/problem+json', ...problem.headers },
    problem.status,
  );

/** Lambda measures a reply as JSON, in which no character takes more than six bytes. */
const mayBeTooLarge = (body: string): boolean => body.length * 6 > LIMITS.replyBytes;

export function toResult(reply: Reply<unknown>, usualStatus = 200): APIGatewayProxyStructuredResultV2 {
  const isBinary = typeof reply.body !== 'string';
  const body = typeof reply.body === 'string' ? reply.body : Buffer.from(reply.body).toString('base64');
  if (mayBeTooLarge(body) && Buffer.byteLength(JSON.stringify(body)) > LIMITS.replyBytes) {
    throw new Problem('too-large', 'The reply would pass the limit of 6 MB. Send less, or ask for less, at a time');
  }
  return {
    statusCode: reply.status ?? usualStatus,
    headers: { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff', ...reply.headers },
    body,
    isBase64Encoded: isBinary,
  };
}
