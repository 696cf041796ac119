import type { $ZodType } from 'zod/v4/core';
import type { Loader } from '../loader.ts';
import type { Reply } from './reply.ts';
import type { Request } from './request.ts';

/** What answers a route. It is given the checked request, and gives the reply's value or throws a `Problem`. */
export interface Handler<Context, Query = unknown, Body = unknown> {
  readonly query?: $ZodType<Query>;
  readonly body?: $ZodType<Body>;
  respond(request: Request<Query, Body>, context: Context): unknown;
}

/** Types a handler's request by its schemas. */
export const handler = <Context, Value, Query = unknown, Body = unknown>(
  schemas: Pick<Handler<Context, Query, Body>, 'query' | 'body'>,
  respond: (request: Request<Query, Body>, context: Context) => Value | Reply<Value> | Promise<Value | Reply<Value>>,
): Handler<Context> => ({ ...schemas, respond });

export interface Route<Context = never> {
  readonly method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  readonly path: string;
  readonly handler: Loader<Handler<Context>>;
  /** Whether a bearer token must be sent, may be sent, or (by default) is not looked at. */
  readonly token?: 'required' | 'optional';
  /** The raw body is a file or an HTML form. If the handler has a `body` schema too, JSON is taken as well. */
  readonly upload?: 'file' | 'form';
  /** Takes an `Idempotency-Key`. */
  readonly idempotent?: true;
  /** A suspended player may use it. Otherwise they may only GET. */
  readonly whileSuspended?: true;
  /** A tool that the operator may keep for the admin key. */
  readonly heavy?: true;
  /** The status of success, if not 200. */
  readonly status?: 201 | 202 | 204;
  /** The type of a reply that is not JSON. */
  readonly produces?: string;
}

/** By name, which is the route's `operationId`. */
export type Routes<Context = never> = Readonly<Record<string, Route<Context>>>;

export const CORS = {
  requestHeaders: ['authorization', 'content-type', 'idempotency-key', 'if-none-match', 'act-as'],
  exposedHeaders: ['etag', 'retry-after', 'date'],
  methods: ['GET', 'POST', 'PATCH', 'DELETE'],
  maxAgeSeconds: 3600,
} as const;

export const routeKey = ({ method, path }: Pick<Route, 'method' | 'path'>): string => `${method} ${path}`;

/** The path's parameters, if it fits the route. */
export function matchPath(route: Pick<Route, 'path'>, path: string): Record<string, string> | undefined {
  const [expected, actual] = [route.path.split('/'), path.split('/')];
  if (expected.length !== actual.length) return undefined;
  const parameters: Record<string, string> = {};
  for (const [index, part] of expected.entries()) {
    const given = actual[index];
    if (part.startsWith('{') && given) parameters[part.slice(1, -1)] = given;
    else if (part !== given) return undefined;
  }
  return parameters;
}
