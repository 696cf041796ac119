import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import type { output } from 'zod/v4/core';
import { LIMITS } from '../../shared/limits.ts';
import { readText } from '../../shared/read-text.ts';
import { excerpt, withCommas } from '../../shared/text.ts';
import { nothing } from '../api/requests.ts';
import type { Route } from '../api/routes.ts';
import { Problem, unauthenticated } from './problem.ts';
import { validate } from './validate.ts';

/** Each value of a list takes a comma at least, and a comma in a word is refused anyway. */
const MOST_COMMAS = 2 * LIMITS.wordsPerList;
const OPEN_BRACE = 0x7b;

export interface Credentials {
  readonly token: string | undefined;
  readonly actAs: string | undefined;
}

/** A request that has passed its route's limits and schemas. */
export interface Request<R = Route> {
  readonly params: Readonly<Record<string, string>>;
  readonly headers: Readonly<Record<string, string | undefined>>;
  readonly credentials: Credentials;
  readonly query: R extends { query: infer Schema } ? output<Schema> : unknown;
  readonly body: R extends { body: infer Schema }
    ? output<Schema> | (R extends { upload: true } ? undefined : never)
    : unknown;
  readonly file: Uint8Array;
}

function readBytes({ body = '', isBase64Encoded }: APIGatewayProxyEventV2, route: Route): Buffer {
  const encoding = isBase64Encoded ? 'base64' : 'utf8';
  const [limit, stated] = route.upload ? [LIMITS.fileBytes, '4 MB'] : [LIMITS.bodyBytes, '64 KB'];
  const size = Buffer.byteLength(body, encoding);
  if (size > limit)
    throw new Problem('too-large', `The body has ${withCommas(size)} bytes, and the limit is ${stated}`);
  return Buffer.from(body, encoding);
}

function readJson(bytes: Buffer): unknown {
  const text = bytes[0] === OPEN_BRACE && bytes[1] !== 0 ? bytes.toString() : readText(bytes);
  if (text.trim() === '') return {};
  if (bytes.length > LIMITS.bodyBytes && text.split(',', MOST_COMMAS + 1).length > MOST_COMMAS) {
    throw new Problem('too-large', `A list may have at most ${withCommas(LIMITS.wordsPerList)} words`);
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Problem('invalid-request', `The body is not valid JSON: ${excerpt((error as Error).message, 120)}`);
  }
}

/** The gateway joins repeated parameters with commas, so they are read from the raw text. An empty one is absent. */
function readQuery(raw: string, route: Route): Record<string, string> {
  const pairs = [...new URLSearchParams(raw)].filter(([, value]) => value !== '');
  const names = pairs.map(([name]) => name);
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated !== undefined && route.produces !== 'text/html') {
    throw new Problem('invalid-request', `${excerpt(repeated)}: given more than once`);
  }
  return Object.fromEntries(pairs);
}

function readCredentials({ headers }: APIGatewayProxyEventV2, route: Route): Credentials {
  const token = /^Bearer +(\S.*)$/i.exec(headers.authorization ?? '')?.[1]?.trim();
  const isMalformed = headers.authorization !== undefined && route.token === 'optional';
  if (token === undefined && (route.token === 'required' || isMalformed)) {
    throw unauthenticated('Send a token, as "Authorization: Bearer TOKEN". POST /v1/players gives one');
  }
  return { token, actAs: headers['act-as'] };
}

export function readRequest(event: APIGatewayProxyEventV2, route: Route, params: Record<string, string>): Request {
  const file = readBytes(event, route);
  const credentials = readCredentials(event, route);
  const looksLikeJson = file[0] === OPEN_BRACE || /[/+]json\b/i.test(event.headers['content-type'] ?? '');
  const isJson = !route.upload || (route.body && looksLikeJson);
  return {
    params,
    headers: event.headers,
    credentials,
    query: validate(route.query ?? nothing, readQuery(event.rawQueryString, route)),
    body: isJson ? validate(route.body ?? nothing, readJson(file)) : undefined,
    file,
  };
}
