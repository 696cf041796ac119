import { FUNCTIONS, LAMBDA_NAMES } from '../../../infra/functions.ts';
import { actionOf, failure } from '../../../infra/local/aws.ts';
import { startHost } from '../../../infra/local/host.ts';
import { synth } from '../../support/synth.ts';
import { readTemplate } from '../../support/template.ts';
import { serveOnLoopback, startLambda } from './lambda.ts';

export const ADMIN_KEY = 'the-admin-key';

/**
 * What a deploy would run: the synthesised bundles on the Node in LAMBDA_NODE, each with the template's environment.
 * A request goes where the template's routes and permissions send it, and a call passes only if its role's statements
 * allow that action on that resource. The local host plays the gateways, the stream, the queues and the schedule.
 */
export async function emulate(outdir, context = {}) {
  const stack = synth(outdir, context);
  const { resolve, routeKeyFor, invokedBy, grants } = readTemplate(stack.template);
  const deployment = { template: stack.template, denied: [], lambdas: {}, intercept: (call, next) => next(call) };
  const started = {};
  let services = async () => failure(503, 'ServiceUnavailable', 'Not yet');

  const aws = await serveOnLoopback(({ url: path, headers }, body) => {
    const [, name] = /Credential=(\w+)/.exec(headers.authorization);
    const call = { action: actionOf(headers['x-amz-target']), path, body };
    const isSigned = headers['x-amz-security-token'] === 'session';
    if (isSigned && grants(stack.lambda(name).statements, call)) return deployment.intercept(call, services);
    deployment.denied.push(`${name}: ${call.action}`);
    return failure(400, 'AccessDeniedException', call.action);
  });

  function environmentOf(name, { SOCKET_URL }) {
    const onLoopback = {
      SOCKET_URL: () => SOCKET_URL,
      SOCKET_CALLBACK_URL: (url) => url.replace(/^https:\/\/[^/]+/, `http://${aws.host}`),
    };
    const variables = Object.entries(stack.lambda(name).Environment.Variables);
    return {
      ...Object.fromEntries(variables.map(([key, value]) => [key, (onLoopback[key] ?? String)(resolve(value))])),
      AWS_ACCESS_KEY_ID: name,
      AWS_SECRET_ACCESS_KEY: 'local',
      AWS_SESSION_TOKEN: 'session',
      AWS_REGION: 'us-east-1',
      AWS_ENDPOINT_URL: `http://${aws.host}`,
      AWS_EC2_METADATA_DISABLED: 'true',
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
      // The one departure from the template: a test's webhook receiver is on loopback.
      ALLOW_PRIVATE_WEBHOOKS: 'true',
    };
  }

  function createHandlers({ settings }, standIn) {
    services = standIn;
    for (const name of LAMBDA_NAMES) {
      started[name] = startLambda(
        stack.lambda(name),
        environmentOf(name, settings),
        process.env.LAMBDA_NODE ?? process.execPath,
      );
    }
    const invoke = async (name, event) => (await started[name]).invoke(event);
    async function route(protocol, routeKey, event) {
      const { Description } = invokedBy(protocol, routeKey);
      return invoke(
        LAMBDA_NAMES.find((name) => FUNCTIONS[name].description === Description),
        event,
      );
    }
    const http = (event) => route('HTTP', routeKeyFor(event.requestContext.http.method, event.rawPath), event);
    return {
      tools: http,
      games: http,
      socket: (event) => route('WEBSOCKET', event.requestContext.routeKey, event),
      stream: (event) => invoke('stream', event),
      jobs: (event) => invoke('jobs', event),
    };
  }

  const host = await startHost({ adminKey: ADMIN_KEY }, createHandlers);
  for (const name of LAMBDA_NAMES) deployment.lambdas[name] = await started[name];

  async function close() {
    await host.close();
    for (const each of [...Object.values(deployment.lambdas), aws]) each.close();
  }
  return Object.assign(deployment, { url: host.url, close });
}
