import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import { RESOURCES } from '../../infra/local/aws.ts';
import { httpEvent } from '../../infra/local/gateway.ts';

const NODE = process.env.LAMBDA_NODE ?? process.execPath;

export const beside = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

export function requestEvent(line: string, token?: string, body: object | string = ''): APIGatewayProxyEventV2 {
  const [method = '', url = ''] = line.split(' ');
  const isJson = typeof body === 'object';
  const headers = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(isJson && { 'content-type': 'application/json' }),
  };
  return httpEvent({ method, url, headers, body: Buffer.from(isJson ? JSON.stringify(body) : body) });
}

/** The limits that Lambda's Node runtime starts with: a tenth of the function's memory is for young objects. */
const heapLimits = (memoryMb: number): string[] => [
  `--max-semi-space-size=${Math.floor(memoryMb / 20)}`,
  `--max-old-space-size=${Math.ceil(memoryMb * 0.9)}`,
];

/** Runs a bundle in a new process, whose only AWS is at `endpoint`. Every event must succeed. */
export async function runFresh(
  folder: string,
  events: readonly unknown[],
  endpoint: string,
  memoryMb: number,
): Promise<{ ms: number; peakMb: number }> {
  const env = {
    ...RESOURCES,
    SOCKET_CALLBACK_URL: endpoint,
    AWS_ENDPOINT_URL: endpoint,
    AWS_ACCESS_KEY_ID: 'local',
    AWS_SECRET_ACCESS_KEY: 'local',
    AWS_REGION: 'us-east-1',
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
  };
  const run = promisify(execFile)(
    NODE,
    [...heapLimits(memoryMb), beside('fresh-process.mjs'), join(folder, 'index.mjs')],
    {
      env,
      maxBuffer: 2 ** 26,
    },
  );
  run.child.stdin!.end(JSON.stringify(events));
  const { failures, ...figures } = JSON.parse((await run).stdout.trim().split('\n').at(-1)!);
  if (failures.length > 0) throw new Error(`${folder} answered ${JSON.stringify(failures[0]).slice(0, 500)}`);
  return figures;
}
