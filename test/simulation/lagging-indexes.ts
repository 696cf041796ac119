import { setTimeout as sleep } from 'node:timers/promises';
import { ask, TABLE_NAME } from '../../infra/local/store.ts';
import { withInput } from '../support/aws-faults.ts';

const COPY = 'lagging-copy';
const LONGEST_LAG_MS = 8000;

const keysIn = (item) => Object.fromEntries(Object.entries(item).filter(([name]) => /^(pk|sk|ix\d[ps])$/.test(name)));

async function createCopy(store) {
  const { Table } = await ask(store, 'DescribeTable', { TableName: TABLE_NAME });
  const { KeySchema, AttributeDefinitions } = Table;
  const GlobalSecondaryIndexes = Table.GlobalSecondaryIndexes.map(({ IndexName, KeySchema, Projection }) => ({
    IndexName,
    KeySchema,
    Projection,
  }));
  await ask(store, 'CreateTable', {
    TableName: COPY,
    BillingMode: 'PAY_PER_REQUEST',
    KeySchema,
    AttributeDefinitions,
    GlobalSecondaryIndexes,
  });
  for (let checks = 0; checks < 500; checks++, await sleep(10)) {
    if ((await ask(store, 'DescribeTable', { TableName: COPY })).Table.TableStatus === 'ACTIVE') return;
  }
  throw new Error('The copy of the table was never finished');
}

/** dynalite updates its indexes at once. So queries of an index go to a copy of the table's keys, which follows late. */
export async function laggingIndexes({ rig, scheduler, faults, chance }) {
  await createCopy(rig.store);
  const lastPut = new Map();

  async function catchUp(Key) {
    const { Item } = await ask(rig.store, 'GetItem', { TableName: TABLE_NAME, Key, ConsistentRead: true });
    if (Item) await ask(rig.store, 'PutItem', { TableName: COPY, Item: keysIn(Item) });
    else await ask(rig.store, 'DeleteItem', { TableName: COPY, Key });
  }

  function follow({ Item, Key = { pk: Item.pk, sk: Item.sk } }) {
    const [name, keys] = [`${Key.pk.S} ${Key.sk.S}`, Item && JSON.stringify(keysIn(Item))];
    if (keys && keys === lastPut.get(name)) return;
    lastPut.set(name, keys);
    const lag = faults.strikes('store: index lagged') ? chance.below(LONGEST_LAG_MS) : 0;
    scheduler.spawn(() => scheduler.step(0, () => catchUp(Key)), lag);
  }

  return async (call, next) => {
    if (call.action === 'dynamodb:Query') {
      return next(withInput(call, (input) => (input.IndexName ? { ...input, TableName: COPY } : input)));
    }
    const reply = await next(call);
    if (/:(Put|Update|Delete)Item$/.test(call.action) && reply.status === 200) follow(JSON.parse(call.body));
    return reply;
  };
}
