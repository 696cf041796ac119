import { digestOf, newSecret } from '../secrets.ts';
import { Problem } from './problem.ts';
import type { Request } from './request.ts';

const LONGEST_KEY = 255;

/** The caller's key, or one made up: the store's client may repeat a write even if the caller never does. */
export function idempotencyKeyOf({ headers }: Request): { key: string; given: boolean } {
  const key = headers['idempotency-key'];
  if (key === undefined) return { key: newSecret(), given: false };
  if (key.length > 0 && key.length <= LONGEST_KEY) return { key, given: true };
  throw new Problem('invalid-request', `Idempotency-Key: expected 1 to ${LONGEST_KEY} characters`);
}

const inOrder = (_: string, value: unknown): unknown =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
    : value;

/** The same for the same fields, in whatever order they were sent. */
export const canonicalJson = (value: unknown): string => JSON.stringify(value, inOrder);

export const digestOfBody = (body: unknown): number => digestOf(canonicalJson(body), 4);

export const keyReused = (): Problem =>
  new Problem('idempotency-key-reused', 'This Idempotency-Key was used for a different request. Send a new key');
