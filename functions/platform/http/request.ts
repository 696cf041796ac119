import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import type { $ZodType } from 'zod/v4/core';
import { LIMITS } from '../../../shared/limits.ts';
import { excerpt, withCommas } from '../../../shared/text.ts';
import { Problem, tokenRequired } from './problem.ts';
import { validate } from './validate.ts';

/** Each value of a list takes a comma at least, and a comma in a word is refused anyway. */
const MOST_COMMAS = 2 * LIMITS.wordsPerList;
const OPEN_BRACE = 0x7b;

const BODY_LIMITS = {
  json: [LIMITS.bodyBytes, '64 KB'],
  form: [LIMITS.formBytes, '1 MB'],
  file: [LIMITS.fileBytes, '4 MB'],
} as const;

export interface Credentials {
  readonly token: string | undefined;
  readonly actAs: string | undefined;
}

/** A request that has passed its route's limits and schemas. */
export interface Request<Query = unknown, Body = unknown> {
  readonly headers: Readonly<Record<string, string | undefined>>;
  readonly credentials: Credentials;
  /** Whether a suspended player may make it. */
  readonly whileSuspended: boolean;
  readonly query: Query;
  /** Undefined for an upload that is not JSON. */
  readonly body: Body;
  readonly file: Buffer;
  /** A parameter of the path. */
  param(name: string): string;
}

/** What a route and its handler say of their requests. */
interface Expectations {
  readonly method: string;
  readonly whileSuspended?: true;
  readonly upload?: 'file' | 'form';
  readonly produces?: string;
  readonly query?: $ZodType;
  readonly body?: $ZodType;
}

function readBytes({ body = '', isBase64Encoded }: APIGatewayProxyEventV2, { upload }: Expectations): Buffer {
  const encoding = isBase64Encoded ? 'base64' : 'utf8';
  const [limit, stated] = BODY_LIMITS[upload ?? 'json'];
  const size = Buffer.byteLength(body, encoding);
  if (size <= limit) return Buffer.from(body, encoding);
  throw new Problem('too-large', `The body has ${withCommas(size)} bytes, and the limit is ${stated}`);
}

/** Zod would drop this field in silence. */
function refusingProto(name: string, value: unknown): unknown {
  if (name === '__proto__') throw new Problem('invalid-request', '__proto__: no field may have this name');
  return value;
}

/** The gateway gives a body that is labelled as JSON as text. Any other arrives as bytes, like a file. */
async function readJson({ body = '', isBase64Encoded }: APIGatewayProxyEventV2, bytes: Buffer): Promise<unknown> {
  const text = isBase64Encoded ? (await import('../../../shared/read-text.ts')).readText(bytes) : body;
  if (bytes.length > LIMITS.bodyBytes && text.split(',', MOST_COMMAS + 1).length > MOST_COMMAS) {
    throw new Problem('too-large', `A list may have at most ${withCommas(LIMITS.wordsPerList)} words`);
  }
  try {
    return JSON.parse(text.trim() || '{}', refusingProto);
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem('invalid-request', `The body is not valid JSON: ${excerpt((error as Error).message, 120)}`);
  }
}

/** The gateway joins repeated parameters with commas, so they are read from the raw text. An empty one is absent. */
function readQuery(raw: string, { produces }: Expectations): Record<string, string> {
  const query = new Map<string, string>();
  for (const [name, value] of new URLSearchParams(raw)) {
    if (value === '') continue;
    if (query.has(name) && produces !== 'text/html') {
      throw new Problem('invalid-request', `${excerpt(name)}: given more than once`);
    }
    query.set(name, value);
  }
  return Object.fromEntries(query);
}

export function readCredentials({ headers }: APIGatewayProxyEventV2, need?: 'required' | 'optional'): Credentials {
  const token = /^Bearer +(\S.*)$/i.exec(headers.authorization ?? '')?.[1]?.trim();
  const isMalformed = headers.authorization !== undefined && need === 'optional';
  if (token === undefined && (need === 'required' || isMalformed)) throw tokenRequired();
  return { token, actAs: headers['act-as'] };
}

export async function readRequest(
  event: APIGatewayProxyEventV2,
  expected: Expectations,
  credentials: Credentials,
  params: Readonly<Record<string, string>>,
): Promise<Request> {
  const file = readBytes(event, expected);
  const looksLikeJson = file[0] === OPEN_BRACE || /[/+]json\b/i.test(event.headers['content-type'] ?? '');
  const isJson = !expected.upload || (expected.body && looksLikeJson);
  return {
    headers: event.headers,
    credentials,
    whileSuspended: expected.whileSuspended ?? expected.method === 'GET',
    query: validate(expected.query, readQuery(event.rawQueryString, expected)),
    body: isJson ? validate(expected.body, await readJson(event, file)) : undefined,
    file,
    param: (name) => params[name] ?? '',
  };
}
