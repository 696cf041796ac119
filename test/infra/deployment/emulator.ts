import { FUNCTIONS } from '../../../infra/functions.ts';
import { actionOf, failure, RESOURCES } from '../../../infra/local/aws.ts';
import { startHost } from '../../../infra/local/host.ts';
import { synth } from '../../support/synth.ts';
import { serveOnLoopback, startLambda } from './lambda.ts';

export const ADMIN_KEY = 'the-admin-key';

/**
 * What a deploy would run: the synthesised bundles, each with the template's environment and only its role's actions,
 * on the Node in LAMBDA_NODE. The local host plays the gateways, the stream, the queue and the schedule.
 */
export async function emulate(outdir, context = {}) {
  const stack = synth(outdir, context);
  const denied = [];
  const started = {};
  let services = async () => failure(503, 'ServiceUnavailable', 'Not yet');

  const aws = await serveOnLoopback(({ url: path, headers }, body) => {
    const [, name] = /Credential=(\w+)/.exec(headers.authorization);
    const action = actionOf(headers['x-amz-target']);
    const isSigned = headers['x-amz-security-token'] === 'session';
    if (isSigned && stack.lambda(name).actions.includes(action)) return services({ action, path, body });
    denied.push(`${name}: ${action}`);
    return failure(400, 'AccessDeniedException', action);
  });

  /** The template's variables, with this machine's stand-in wherever it refers to a resource. */
  function environmentOf(name, settings) {
    const standIns = { ...RESOURCES, ...settings, SOCKET_CALLBACK_URL: `http://${aws.host}/events` };
    const variables = Object.entries(stack.lambda(name).Environment.Variables);
    return {
      ...Object.fromEntries(variables.map(([key, value]) => [key, typeof value === 'string' ? value : standIns[key]])),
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
    const handlers = Object.keys(FUNCTIONS).map((name) => {
      started[name] = startLambda(
        stack.lambda(name),
        environmentOf(name, settings),
        process.env.LAMBDA_NODE ?? process.execPath,
      );
      return [name, async (event) => (await started[name]).invoke(event)];
    });
    return Object.fromEntries(handlers);
  }

  const host = await startHost({ adminKey: ADMIN_KEY }, createHandlers);
  const lambdas = Object.fromEntries(
    await Promise.all(Object.entries(started).map(async ([name, lambda]) => [name, await lambda])),
  );

  async function close() {
    await host.close();
    for (const each of [...Object.values(lambdas), aws]) each.close();
  }
  return { url: host.url, lambdas, denied, close };
}
