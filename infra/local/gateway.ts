import { isUtf8 } from 'node:buffer';
import { randomUUID } from 'node:crypto';
import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import { FEATURES } from '../../functions/features/index.ts';
import { CORS, matchPath, routeKey } from '../../functions/platform/http/route.ts';
import { allRoutes } from '../../functions/platform/http/serve.ts';
import { functionFor } from '../functions.ts';
import { ACCOUNT } from './aws.ts';
import type { Handlers } from './handlers.ts';

const LARGEST_HEAD_BYTES = 10_240;
export const LARGEST_EVENT_BYTES = 6 * 1024 * 1024;
const ROUTES = Object.values(allRoutes(FEATURES)).filter(({ path }) => path.startsWith('/v1/'));

export interface HttpRequest {
  readonly method: string;
  /** The path and the query. */
  readonly url: string;
  /** With names in lower case. */
  readonly headers: Readonly<Record<string, string>>;
  readonly body: Buffer;
}

export interface HttpResponse {
  readonly status: number;
  readonly headers: Record<string, string>;
  readonly body: Buffer | string;
}

export type Gateway = (request: HttpRequest) => Promise<HttpResponse>;

/** The gateway's own refusals are not problem documents. */
const bare = (status: number, message: string): HttpResponse => ({
  status,
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify({ message }),
});

function decoded(path: string): string {
  try {
    return decodeURIComponent(path).replace(/\?.*/s, '');
  } catch {
    return path;
  }
}

export function httpEvent({ method, url, headers, body }: HttpRequest): APIGatewayProxyEventV2 {
  const [, path = '', rawQueryString = ''] = /^([^?]*)\??(.*)$/s.exec(url) ?? [];
  const rawPath = decoded(path);
  const route = ROUTES.find((each) => each.method === method && matchPath(each, rawPath));
  const key = route ? routeKey(route) : '$default';
  const query = new URLSearchParams(rawQueryString);
  const isText = /^text\/|[/+](json|xml)\b/.test(headers['content-type'] ?? '') && isUtf8(body);
  return {
    version: '2.0',
    routeKey: key,
    rawPath,
    rawQueryString,
    headers,
    queryStringParameters: rawQueryString
      ? Object.fromEntries([...query.keys()].map((name) => [name, query.getAll(name).join(',')]))
      : undefined,
    pathParameters: route && matchPath(route, rawPath),
    body: body.length > 0 ? body.toString(isText ? 'utf8' : 'base64') : undefined,
    isBase64Encoded: body.length > 0 && !isText,
    requestContext: {
      accountId: ACCOUNT,
      apiId: 'local',
      domainName: headers.host ?? '127.0.0.1',
      domainPrefix: 'local',
      http: {
        method,
        path: rawPath,
        protocol: 'HTTP/1.1',
        sourceIp: '127.0.0.1',
        userAgent: headers['user-agent'] ?? '',
      },
      requestId: randomUUID(),
      routeKey: key,
      stage: '$default',
      time: new Date().toUTCString(),
      timeEpoch: Date.now(),
    },
  };
}

function corsHeaders({ method, headers: { origin } }: HttpRequest, origins: readonly string[]): Record<string, string> {
  const allowed = origin && origins.find((each) => each === '*' || each === origin);
  if (!allowed) return {};
  const preflight = {
    'access-control-allow-methods': CORS.methods.join(),
    'access-control-allow-headers': CORS.requestHeaders.join(),
    'access-control-max-age': String(CORS.maxAgeSeconds),
  };
  return {
    'access-control-allow-origin': allowed,
    'access-control-expose-headers': CORS.exposedHeaders.join(),
    ...(method === 'OPTIONS' && preflight),
  };
}

async function invoke(handlers: Pick<Handlers, 'games' | 'tools'>, request: HttpRequest): Promise<HttpResponse> {
  const head = request.url.length + Object.entries(request.headers).join().length;
  if (head > LARGEST_HEAD_BYTES) return bare(431, 'Request Header Fields Too Large');
  const event = httpEvent(request);
  const isSmall = request.body.length * 6 < LARGEST_EVENT_BYTES;
  if (!isSmall && Buffer.byteLength(JSON.stringify(event)) > LARGEST_EVENT_BYTES)
    return bare(413, 'Request Entity Too Large');
  const result = await handlers[functionFor(request.method, event.rawPath)](event);
  const { statusCode = 200, headers = {}, body = '', isBase64Encoded } = result;
  return {
    status: statusCode,
    headers: headers as Record<string, string>,
    body: isBase64Encoded ? Buffer.from(body, 'base64') : body,
  };
}

/** Stands in for the HTTP API: the same events, routes, CORS and size limits. */
export const gateway =
  (handlers: Pick<Handlers, 'games' | 'tools'>, origins: readonly string[] = []): Gateway =>
  async (request) => {
    const response = await invoke(handlers, request).catch(() => bare(500, 'Internal Server Error'));
    const vary = [response.headers.vary ?? [], origins.length > 0 ? 'origin' : []].flat().join(', ');
    return { ...response, headers: { ...response.headers, ...corsHeaders(request, origins), ...(vary && { vary }) } };
  };
