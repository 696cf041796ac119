import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2 } from 'aws-lambda';
import { GameFault } from '../../../shared/match/fault.ts';
import { excerpt } from '../../../shared/text.ts';
import type { Context, Feature } from '../feature.ts';
import { load, loadAll } from '../loader.ts';
import { describeError, type Metric } from '../log.ts';
import { StoreBusy, UnreadableItem } from '../store/errors.ts';
import { busy, Problem } from './problem.ts';
import { empty, json, problemReply, Reply, toResult } from './reply.ts';
import { type Credentials, readCredentials, readRequest } from './request.ts';
import { matchPath, type Route, type Routes, routeKey } from './route.ts';

export type HttpHandler = (event: APIGatewayProxyEventV2) => Promise<APIGatewayProxyStructuredResultV2>;

/** Every route of these features, by name. */
export const allRoutes = (features: readonly Feature[]): Routes =>
  Object.assign({}, ...features.flatMap(({ routes, toolRoutes }) => [routes, toolRoutes]));

/** HEAD comes by the gateway's default route, where it would slip past a heavy route's throttle. */
const takes = (route: Route, method: string): boolean =>
  route.method === method || (method === 'HEAD' && route.method === 'GET' && !route.heavy);

function unrouted(method: string, path: string, features: readonly Feature[]): Reply {
  const known = Object.values(allRoutes(features)).filter((route) => matchPath(route, path));
  const allow = [...new Set(known.map((route) => route.method))].sort().join(', ');
  if (!allow) throw new Problem('not-found', `There is nothing at ${excerpt(path, 80)}. /docs lists the routes`);
  if (method === 'OPTIONS') return empty(204, { allow });
  throw new Problem('method-not-allowed', `${excerpt(path, 80)} takes ${allow}, not ${method}`, { headers: { allow } });
}

const isThrottling = (error: unknown): boolean =>
  error instanceof Error && /Throttl|ThroughputExceeded|RequestLimitExceeded|Timeout/.test(error.name);

function asProblem(error: unknown, requestId: string): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof StoreBusy) return busy(error.message);
  if (isThrottling(error)) return busy('The store is not keeping up');
  if (error instanceof UnreadableItem && error.reason === 'newer-format') return busy(error.message);
  if (error instanceof UnreadableItem && error.reason === 'not-deployed')
    return new Problem('not-found', error.message);
  if (error instanceof UnreadableItem || error instanceof GameFault) {
    return new Problem('internal-error', `${error.message}, so request ${requestId} changed nothing`);
  }
  return new Problem('internal-error', `Request ${requestId} failed. Repeat it with the same idempotency key`);
}

function logFields(error: unknown, { code, status }: Problem): { code: string; error?: string; metric?: Metric } {
  if (status < 500) return { code };
  return { code, error: describeError(error), metric: error instanceof UnreadableItem ? 'UnreadableItems' : undefined };
}

/** A browser that asked for a page, or for nothing that exists, is refused with a page. */
async function refuse(
  problem: Problem,
  event: APIGatewayProxyEventV2,
  context: Context,
  route?: Route,
): Promise<Reply> {
  const isPage = (!route || route.produces === 'text/html') && event.headers.accept?.includes('text/html');
  const [errorPage] = isPage ? await loadAll(context.features.map((feature) => feature.errorPage)) : [];
  return errorPage ? errorPage(problem, context) : problemReply(problem);
}

/** `guard` may refuse a request before its handler is loaded or its body read. */
export function serve<Own extends Context>(
  context: Own,
  served: readonly (Routes<Own> | undefined)[],
  guard?: (route: Route, credentials: Credentials) => Promise<void>,
): HttpHandler {
  const own = served.flatMap((routes) => Object.values(routes ?? {}));

  async function answer(event: APIGatewayProxyEventV2, route: Route<Own>, params: Record<string, string>) {
    const credentials = readCredentials(event, route.token);
    await guard?.(route, credentials);
    const handler = await load(route.handler);
    const value = await handler.respond(
      await readRequest(event, { ...route, ...handler }, credentials, params),
      context,
    );
    return value instanceof Reply ? value : json(value);
  }

  return async (event) => {
    const started = context.now();
    const { requestId, http } = event.requestContext;
    const route = own.find((each) => takes(each, http.method) && matchPath(each, event.rawPath));
    const params = (route && matchPath(route, event.rawPath)) ?? {};

    let result: APIGatewayProxyStructuredResultV2;
    let failure: ReturnType<typeof logFields> | undefined;
    try {
      const reply = route ? await answer(event, route, params) : unrouted(http.method, event.rawPath, context.features);
      result = toResult(reply, route?.status);
    } catch (error) {
      const problem = asProblem(error, requestId);
      failure = logFields(error, problem);
      result = toResult(await refuse(problem, event, context, route));
    }

    context.log(failure?.error ? 'error' : 'info', {
      requestId,
      route: route ? routeKey(route) : '$default',
      id: params.id && excerpt(params.id, 20),
      status: result.statusCode,
      ms: context.now() - started,
      ...failure,
    });
    return { ...result, headers: { ...result.headers, 'x-request-id': requestId } };
  };
}
