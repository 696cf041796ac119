import { Agent, request as httpRequest } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { timeoutError } from '../../functions/platform/deadline.ts';
import { indexKeys, TABLE } from '../../functions/platform/store/layout.ts';
import { type Aws, RESOURCES } from './aws.ts';

export const { TABLE_NAME } = RESOURCES;
export const QUEUE_TABLE_NAME = 'yourmove-queue';

/** Longer than on AWS, since a thinking bot can hold up the host's one thread for two seconds. */
const DEADLINE_MS = 5000;

/** A local store wants a signature but cannot check it. */
const headersFor = (action: string): Record<string, string> => ({
  'content-type': 'application/x-amz-json-1.0',
  'x-amz-target': action.replace('dynamodb:', 'DynamoDB_20120810.'),
  'x-amz-date': '20260101T000000Z',
  authorization:
    'AWS4-HMAC-SHA256 Credential=local/20260101/us-east-1/dynamodb/aws4_request, SignedHeaders=host, Signature=0',
});

export interface StoreConnection {
  readonly url: string;
  readonly send: Aws;
  close(): Promise<void>;
}

/** Passes DynamoDB calls to a store that speaks its protocol. A call's deadline runs from when it has its turn. */
export function connectToStore(url: string, callsAtOnce = 32): StoreConnection {
  if (!url.startsWith('http://') || !URL.canParse(url)) {
    throw new Error(`A store's address is like http://127.0.0.1:8000, not "${url}"`);
  }
  const { hostname, port } = new URL(url);
  const host = hostname.replace(/^\[|\]$/g, '');
  const agent = new Agent({ keepAlive: true });
  const limit = pLimit(callsAtOnce);
  const post: Aws = ({ action, body }) =>
    new Promise((resolve, reject) => {
      const request = httpRequest({ host, port, method: 'POST', headers: headersFor(action), agent }, (response) => {
        const chunks: Buffer[] = [];
        response.on('data', (chunk) => chunks.push(chunk)).on('error', reject);
        response.on('end', () => resolve({ status: response.statusCode ?? 0, body: Buffer.concat(chunks).toString() }));
      });
      const giveUp = () => request.destroy(timeoutError(`The store gave no answer in ${DEADLINE_MS} ms`));
      const deadline = setTimeout(giveUp, DEADLINE_MS);
      request.on('error', reject).on('close', () => clearTimeout(deadline));
      request.end(body);
    });
  return { url, send: (call) => limit(post, call), close: async () => agent.destroy() };
}

/** A call of the host's own. An error is thrown under DynamoDB's name for it. */
export async function ask<Reply>(store: Aws, operation: string, input: object): Promise<Reply> {
  const { status, body } = await store({ action: `dynamodb:${operation}`, path: '/', body: JSON.stringify(input) });
  const reply = JSON.parse(body);
  if (status === 200) return reply;
  throw Object.assign(new Error(reply.message ?? body), { name: String(reply.__type).split('#').at(-1) });
}

interface Scanned<Item> {
  readonly Items: Item[];
  readonly LastEvaluatedKey?: object;
}

/** All of a table's items, a page at a time. */
export async function* scan<Item>(store: Aws, TableName: string): AsyncGenerator<Item[]> {
  let ExclusiveStartKey: object | undefined;
  do {
    const page: Scanned<Item> = await ask(store, 'Scan', { TableName, ExclusiveStartKey });
    yield page.Items;
    ExclusiveStartKey = page.LastEvaluatedKey;
  } while (ExclusiveStartKey);
}

interface Keys {
  readonly partitionKey: string;
  readonly sortKey?: string;
}

const keySchema = ({ partitionKey, sortKey }: Keys) => [
  { AttributeName: partitionKey, KeyType: 'HASH' },
  ...(sortKey ? [{ AttributeName: sortKey, KeyType: 'RANGE' }] : []),
];

async function ensureTable(
  store: Aws,
  TableName: string,
  keys: Keys,
  indexes: typeof TABLE.indexes | [],
): Promise<void> {
  const attributes = [keys, ...indexes.map(indexKeys)].flatMap(keySchema);
  const secondary = indexes.map((IndexName) => ({
    IndexName,
    KeySchema: keySchema(indexKeys(IndexName)),
    Projection: { ProjectionType: 'KEYS_ONLY' },
  }));
  await ask(store, 'CreateTable', {
    TableName,
    BillingMode: 'PAY_PER_REQUEST',
    KeySchema: keySchema(keys),
    AttributeDefinitions: attributes.map(({ AttributeName }) => ({ AttributeName, AttributeType: 'S' })),
    GlobalSecondaryIndexes: secondary.length > 0 ? secondary : undefined,
  }).catch((error) => {
    if (error.name !== 'ResourceInUseException') throw error;
  });
  for (let checks = 0; checks < 500; checks++, await sleep(10)) {
    const { Table } = await ask<{ Table: { TableStatus: string } }>(store, 'DescribeTable', { TableName });
    if (Table.TableStatus === 'ACTIVE') return;
  }
  throw new Error(`The table ${TableName} was never finished. It holds nothing, so delete it or its data folder`);
}

export async function ensureTables(store: Aws): Promise<void> {
  await Promise.all([
    ensureTable(store, TABLE_NAME, TABLE, TABLE.indexes),
    ensureTable(store, QUEUE_TABLE_NAME, { partitionKey: 'id' }, []),
  ]);
}
