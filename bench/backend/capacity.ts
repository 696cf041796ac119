// DynamoDB's billing rules, applied to the items as they really are. dynalite's own count leaves out the indexes.
import { indexKeys, TABLE } from '../../functions/platform/store/layout.ts';
import type { Aws, AwsAnswer, AwsCall } from '../../infra/local/aws.ts';
import { ask, TABLE_NAME } from '../../infra/local/store.ts';
import { sum } from '../statistics.ts';

type Item = Record<string, { S?: string; N?: string; B?: string }>;

export interface Capacity {
  reads: number;
  writes: number;
  indexWrites: number;
  largestItem: number;
}

const sizeOf = (item: Item = {}): number =>
  sum(
    Object.entries(item).map(
      ([name, { S, N, B }]) =>
        name.length + (N ? Math.ceil(N.length / 2) + 1 : Buffer.byteLength(S ?? B!, S ? 'utf8' : 'base64')),
    ),
  );

const units = (bytes: number, kilobytes: number): number => Math.max(1, Math.ceil(bytes / 1024 / kilobytes));

/** Leaving an index is a write and entering one is a write, so moving within one is two. */
function indexWrites(before: Item = {}, after: Item = {}): number {
  const changes = TABLE.indexes.map(indexKeys).map(({ partitionKey, sortKey }) => {
    const [was, is] = [before, after].map((item) => item[sortKey] && `${item[partitionKey]!.S} ${item[sortKey].S}`);
    return was === is ? 0 : [was, is].filter(Boolean).length;
  });
  return sum(changes);
}

export function meterInto(capacity: Capacity, store: Aws): (call: AwsCall, aws: Aws) => Promise<AwsAnswer> {
  return async (call, aws) => {
    if (!call.action.startsWith('dynamodb:')) return aws(call);
    const input = JSON.parse(call.body);
    const { pk, sk } = input.Item ?? input.Key ?? {};
    const stored = async () =>
      (await ask<{ Item?: Item }>(store, 'GetItem', { TableName: TABLE_NAME, Key: { pk, sk } })).Item;
    const before = pk && (await stored());
    const reply = await aws(call);
    if (pk) {
      const after = await stored();
      capacity.writes += units(Math.max(sizeOf(before), sizeOf(after)), 1);
      capacity.indexWrites += indexWrites(before, after);
      capacity.largestItem = Math.max(capacity.largestItem, sizeOf(after));
    } else if (input.RequestItems) {
      const found: Item[] = JSON.parse(reply.body).Responses[TABLE_NAME];
      const missing = input.RequestItems[TABLE_NAME].Keys.length - found.length;
      capacity.reads += missing + sum(found.map((item) => units(sizeOf(item), 4)));
    } else {
      capacity.reads += units(sum(JSON.parse(reply.body).Items.map(sizeOf)), 4) * (input.ConsistentRead ? 1 : 0.5);
    }
    return reply;
  };
}
