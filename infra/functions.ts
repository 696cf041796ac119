import { FEATURES } from '../functions/features/index.ts';
import type { LambdaName } from '../functions/platform/feature.ts';
import { matchPath } from '../functions/platform/http/route.ts';
import type { Settings } from '../functions/platform/runtime.ts';

export interface FunctionPlan {
  readonly description: string;
  readonly memoryMb: number;
  readonly timeoutSeconds: number;
  /** What it needs of the build's assets. */
  readonly assets: readonly string[];
  readonly settings: readonly (keyof Settings)[];
  /** All that its role allows. The local host refuses any other call, so every test runs under these grants. */
  readonly actions: readonly string[];
}

const READ_AND_WRITE = ['BatchGetItem', 'PutItem', 'UpdateItem', 'DeleteItem'].map((action) => `dynamodb:${action}`);

const withFeatures = (name: LambdaName, own: readonly string[]): string[] => [
  ...new Set([...own, ...FEATURES.flatMap(({ actions }) => actions?.[name] ?? [])]),
];

/** The functions, as both the construct and the local host run them. docs/performance.md explains the memory. */
export const FUNCTIONS: Readonly<Record<LambdaName, FunctionPlan>> = {
  tools: {
    description: 'Scores, replays, analyses and pages',
    memoryMb: 1024,
    timeoutSeconds: 25,
    assets: ['lexicons', 'web', 'version'],
    settings: ['ADMIN_KEY_SECRET', 'HEAVY_TOOLS', 'SIGNUP', 'OIDC_ISSUER', 'OIDC_CLIENT_ID', 'SOCKET_URL'],
    actions: withFeatures('tools', ['secretsmanager:GetSecretValue']),
  },
  games: {
    description: 'Players and games',
    memoryMb: 512,
    timeoutSeconds: 25,
    assets: ['lexicons', 'png'],
    settings: [
      'TABLE_NAME',
      'ADMIN_KEY_SECRET',
      'SIGNUP',
      'OIDC_ISSUER',
      'OIDC_CLIENT_ID',
      'SOCKET_URL',
      'SOCKET_CALLBACK_URL',
      'JOB_QUEUE_URL',
      'REQUESTS_PER_MINUTE',
      'ALLOW_PRIVATE_WEBHOOKS',
    ],
    actions: withFeatures('games', [
      ...READ_AND_WRITE,
      'dynamodb:Query',
      'sqs:SendMessage',
      'secretsmanager:GetSecretValue',
    ]),
  },
  socket: {
    description: 'WebSocket connect and disconnect',
    memoryMb: 256,
    timeoutSeconds: 10,
    assets: [],
    settings: ['TABLE_NAME'],
    actions: withFeatures('socket', READ_AND_WRITE),
  },
  stream: {
    description: 'Lists, ratings, pushes and queueing, on each change',
    memoryMb: 256,
    timeoutSeconds: 60,
    assets: ['lexicons'],
    settings: ['TABLE_NAME', 'JOB_QUEUE_URL', 'DELIVERY_QUEUE_URL', 'SOCKET_CALLBACK_URL'],
    actions: withFeatures('stream', [...READ_AND_WRITE, 'sqs:SendMessage']),
  },
  jobs: {
    description: 'Bots, webhooks, timeouts and the sweep',
    memoryMb: 1769,
    timeoutSeconds: 60,
    assets: ['lexicons'],
    settings: ['TABLE_NAME', 'JOB_QUEUE_URL', 'DELIVERY_QUEUE_URL', 'SOCKET_CALLBACK_URL', 'ALLOW_PRIVATE_WEBHOOKS'],
    actions: withFeatures('jobs', [...READ_AND_WRITE, 'dynamodb:Query', 'dynamodb:Scan', 'sqs:SendMessage']),
  },
};

export const LAMBDA_NAMES = Object.keys(FUNCTIONS) as LambdaName[];

/** The stream function is sent only the writes of items that some feature follows. */
export const STREAMED_PREFIXES = FEATURES.flatMap(({ items = [] }) => items).flatMap(({ prefix, onChanges }) =>
  onChanges ? [prefix] : [],
);

export type QueueName = 'jobs' | 'deliveries';

/** A new account may run ten functions at once, and moves must find room among them. */
const USUAL_CONCURRENCY = 6;
/** The least and the most that Lambda lets one queue be capped at. */
const [LEAST_WORKERS, MOST_WORKERS] = [2, 1000];

/** How the jobs function is fed from each queue. Jobs come singly, since a thinking bot would hold up its batch. */
export function queuePlans(concurrency = USUAL_CONCURRENCY): Record<QueueName, { batchSize: number; workers: number }> {
  if (!(Number.isInteger(concurrency) && concurrency >= 2 * LEAST_WORKERS && concurrency <= MOST_WORKERS)) {
    const range = `from ${2 * LEAST_WORKERS} to ${MOST_WORKERS}`;
    throw new Error(`backgroundConcurrency must be a whole number ${range}, not "${concurrency}"`);
  }
  const workers = Math.max(LEAST_WORKERS, Math.floor(concurrency / 3));
  return { jobs: { batchSize: 1, workers: concurrency - workers }, deliveries: { batchSize: 10, workers } };
}

const ROUTES_OF_GAMES_FUNCTION = FEATURES.flatMap(({ routes = {} }) => Object.values(routes));

/** The tools function takes whatever the games function does not, and so answers for unknown routes. */
export const functionFor = (method: string, path: string): 'games' | 'tools' =>
  ROUTES_OF_GAMES_FUNCTION.some((route) => route.method === method && matchPath(route, path)) ? 'games' : 'tools';

export const settingsFor = (name: LambdaName, all: Settings): Record<string, string> =>
  Object.fromEntries(FUNCTIONS[name].settings.flatMap((key) => (all[key] === undefined ? [] : [[key, all[key]]])));
