import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

const BOOTSTRAP = fileURLToPath(new URL('bootstrap.mjs', import.meta.url));

export async function serveOnLoopback(respond) {
  const server = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    const body = await text(request).catch(() => '');
    const { status = 200, headers, body: reply } = await respond(request, body);
    response.writeHead(status, headers).end(reply);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { host: `127.0.0.1:${server.address().port}`, close: () => server.close().closeAllConnections() };
}

/** One instance of a function, in a process with only this environment, behind a Runtime API on loopback. */
export async function startLambda({ folder, Handler }, environment, node) {
  const waiting = [];
  const running = new Map();
  const lambda = { peakMb: 0, lines: [] };
  let wake = () => {};

  const api = await serveOnLoopback(async ({ url, headers }, body) => {
    lambda.peakMb = Math.round(headers['peak-kilobytes'] / 1024);
    const [id, outcome] = url.split('/').slice(4);
    if (outcome) {
      running.get(id)[outcome](outcome === 'error' ? new Error(body) : JSON.parse(body));
      running.delete(id);
      return { status: 202 };
    }
    if (waiting.length === 0) await new Promise((resolve) => (wake = resolve));
    const next = waiting.shift();
    return { headers: { 'lambda-runtime-aws-request-id': next.id }, body: JSON.stringify(next.event) };
  });

  const env = { ...environment, AWS_LAMBDA_RUNTIME_API: api.host, LAMBDA_TASK_ROOT: folder, _HANDLER: Handler };
  const child = spawn(node, [BOOTSTRAP], { cwd: folder, env, stdio: ['ignore', 'pipe', 'inherit'] });
  createInterface({ input: child.stdout }).on('line', (line) => lambda.lines.push(line));
  const died = once(child, 'exit').then(() => Promise.reject(new Error(`The function in ${folder} exited`)));
  died.catch(() => {});

  function invoke(event) {
    const id = randomUUID();
    const answered = new Promise((response, error) => running.set(id, { response, error }));
    waiting.push({ id, event });
    wake();
    return Promise.race([answered, died]);
  }

  function close() {
    child.kill();
    api.close();
  }
  return Object.assign(lambda, { invoke, close });
}
