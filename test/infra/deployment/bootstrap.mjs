// A client of the Lambda Runtime API, doing what the managed runtime does: load the handler, and then ask for one
// event after another. It also reports the process's peak memory with each reply.
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';

const { AWS_LAMBDA_RUNTIME_API: api, LAMBDA_TASK_ROOT: root, _HANDLER } = process.env;
const [file, name] = _HANDLER.split('.');
const handler = (await import(pathToFileURL(`${root}/${file}.mjs`).href))[name];

function call(method, path, body) {
  const headers = { 'peak-kilobytes': process.resourceUsage().maxRSS };
  return new Promise((resolve, reject) => {
    request(`http://${api}/2018-06-01/runtime/invocation/${path}`, { method, headers }, resolve)
      .on('error', reject)
      .end(body);
  });
}

for (;;) {
  const next = await call('GET', 'next');
  const awsRequestId = next.headers['lambda-runtime-aws-request-id'];
  const [outcome, body] = await handler(JSON.parse(await text(next)), { awsRequestId }).then(
    (result) => ['response', result],
    (error) => ['error', { errorType: error.name, errorMessage: error.stack }],
  );
  (await call('POST', `${awsRequestId}/${outcome}`, JSON.stringify(body))).resume();
}
