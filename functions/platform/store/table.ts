import { setTimeout as sleep } from 'node:timers/promises';
import {
  BatchGetItemCommand,
  DeleteItemCommand,
  DynamoDBClient,
  PutItemCommand,
  QueryCommand,
  ScanCommand,
  UpdateItemCommand,
} from '@aws-sdk/client-dynamodb';
import { type Runtime, setting } from '../runtime.ts';
import { StoreBusy } from './errors.ts';
import { type Attributes, type Item, marshall, unmarshall } from './item.ts';
import { type IndexEntry, indexKeys, type Key, type Range, TABLE } from './layout.ts';

const KEYS_PER_BATCH = 100;
const BATCH_ATTEMPTS = 8;

/** A condition on an item as it is stored. In the expression, `#name` is an attribute and `:name` one of the values. */
export interface Condition {
  readonly expression: string;
  readonly values?: Attributes;
}

export const IS_NEW: Condition = { expression: 'attribute_not_exists(#pk)' };

export const EXISTS: Condition = { expression: 'attribute_exists(#pk)' };

export const atRevision = (revision: number): Condition =>
  revision === 0 ? IS_NEW : { expression: '#revision = :revision', values: { revision } };

function placeholders(expression: string, values: Attributes = {}) {
  const names = (expression.match(/#\w+/g) ?? []).map((name) => [name, name.slice(1)]);
  const given = Object.entries(marshall(values)).map(([name, value]) => [`:${name}`, value]);
  return {
    ExpressionAttributeNames: Object.fromEntries(names),
    ExpressionAttributeValues: given.length > 0 ? Object.fromEntries(given) : undefined,
  };
}

const conditional = (condition?: Condition) =>
  condition && { ConditionExpression: condition.expression, ...placeholders(condition.expression, condition.values) };

async function held(write: Promise<unknown>): Promise<boolean> {
  try {
    await write;
    return true;
  } catch (error) {
    if ((error as Error).name === 'ConditionalCheckFailedException') return false;
    throw error;
  }
}

/** DynamoDB in the few words that the store needs. Every write gives whether its condition held. */
export class Table {
  readonly #client: DynamoDBClient;
  readonly #name: string;

  constructor(runtime: Runtime) {
    this.#client = new DynamoDBClient({ ...runtime.aws, cacheMiddleware: true });
    this.#name = setting(runtime, 'TABLE_NAME');
  }

  /** Consistent reads, in the order asked for. Up to 100 keys take one round trip. */
  async get(keys: readonly Key[]): Promise<(Item | undefined)[]> {
    const label = ({ pk, sk }: Key) => `${pk}\n${sk}`;
    const found = new Map<string, Item>();
    let wanted = [...new Map(keys.map(({ pk, sk }) => [label({ pk, sk }), marshall({ pk, sk })])).values()];
    for (let retries = 0; wanted.length > 0; ) {
      const Keys = wanted.slice(0, KEYS_PER_BATCH);
      const { Responses, UnprocessedKeys } = await this.#client.send(
        new BatchGetItemCommand({ RequestItems: { [this.#name]: { Keys, ConsistentRead: true } } }),
      );
      for (const item of (Responses?.[this.#name] ?? []).map(unmarshall)) found.set(label(item), item);
      const left = UnprocessedKeys?.[this.#name]?.Keys ?? [];
      wanted = [...left, ...wanted.slice(KEYS_PER_BATCH)];
      if (left.length < Keys.length) continue;
      if (++retries === BATCH_ATTEMPTS) throw new StoreBusy('The store is not keeping up');
      await sleep(2 ** retries);
    }
    return keys.map((key) => found.get(label(key)));
  }

  put(item: Item & { readonly format: number }, condition?: Condition): Promise<boolean> {
    const Item = marshall(item);
    return held(this.#client.send(new PutItemCommand({ TableName: this.#name, Item, ...conditional(condition) })));
  }

  /** Sets the given attributes, removes those given as undefined, and keeps the rest. */
  update({ pk, sk }: Key, changes: Attributes, condition: Condition): Promise<boolean> {
    const names = Object.keys(changes);
    const set = names.filter((name) => changes[name] !== undefined).map((name) => `#${name} = :new_${name}`);
    const newValues = Object.fromEntries(names.map((name) => [`new_${name}`, changes[name]]));
    const remove = names.filter((name) => changes[name] === undefined).map((name) => `#${name}`);
    const UpdateExpression = `SET ${set.join(', ')}${remove.length > 0 ? ` REMOVE ${remove.join(', ')}` : ''}`;
    const command = new UpdateItemCommand({
      TableName: this.#name,
      Key: marshall({ pk, sk }),
      UpdateExpression,
      ConditionExpression: condition.expression,
      ...placeholders(`${UpdateExpression} ${condition.expression}`, { ...newValues, ...condition.values }),
    });
    return held(this.#client.send(command));
  }

  delete({ pk, sk }: Key, condition?: Condition): Promise<boolean> {
    const Key = marshall({ pk, sk });
    return held(this.#client.send(new DeleteItemCommand({ TableName: this.#name, Key, ...conditional(condition) })));
  }

  /** Some of a range's entries, possibly none, and where to go on from if there may be more. An index may lag. */
  async query(range: Range, limit: number, after?: IndexEntry): Promise<{ entries: IndexEntry[]; last?: IndexEntry }> {
    const { index, partition, prefix, upTo, descending } = range;
    const { partitionKey, sortKey } = index ? indexKeys(index) : TABLE;
    const bound = prefix ? ` AND begins_with(#${sortKey}, :prefix)` : upTo ? ` AND #${sortKey} <= :upTo` : '';
    const KeyConditionExpression = `#${partitionKey} = :partition${bound}`;
    const start = after && { pk: after.pk, sk: after.sk, [partitionKey]: partition, [sortKey]: after.order };
    const { Items = [], LastEvaluatedKey } = await this.#client.send(
      new QueryCommand({
        TableName: this.#name,
        IndexName: index,
        KeyConditionExpression,
        ...placeholders(KeyConditionExpression, { partition, prefix, upTo }),
        ConsistentRead: !index,
        ScanIndexForward: !descending,
        Limit: limit,
        ExclusiveStartKey: start && marshall(start),
      }),
    );
    const entryOf = ({ pk, sk, [sortKey]: order }: Item) => ({ pk, sk, order: String(order) });
    return {
      entries: Items.map(unmarshall).map(entryOf),
      last: LastEvaluatedKey && entryOf(unmarshall(LastEvaluatedKey)),
    };
  }

  /** Every entry in a range. */
  async *walk(range: Range, pageSize = 1000): AsyncGenerator<IndexEntry> {
    let after: IndexEntry | undefined;
    do {
      const { entries, last } = await this.query(range, pageSize, after);
      yield* entries;
      after = last;
    } while (after);
  }

  /** A page of the whole table, in no useful order. Only a backfill has reason to read it so. */
  async scan(limit: number, after?: Key): Promise<{ items: Item[]; last?: Key }> {
    const ExclusiveStartKey = after && marshall({ pk: after.pk, sk: after.sk });
    const { Items = [], LastEvaluatedKey } = await this.#client.send(
      new ScanCommand({ TableName: this.#name, ConsistentRead: true, Limit: limit, ExclusiveStartKey }),
    );
    return { items: Items.map(unmarshall), last: LastEvaluatedKey && unmarshall(LastEvaluatedKey) };
  }
}
