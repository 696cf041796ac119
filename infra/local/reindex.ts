import { indexKeys, TABLE } from '../../functions/platform/store/layout.ts';
import type { Aws } from './aws.ts';
import { ask, scan, TABLE_NAME as TableName } from './store.ts';

const isIndexed = (item: object): boolean => TABLE.indexes.some((index) => indexKeys(index).partitionKey in item);

/** Another host may be writing already, so an item is put back only if its revision and index keys are as they were. */
async function putBack(store: Aws, Item: Record<string, unknown>): Promise<void> {
  const names = Object.keys(Item).filter((name) => /^(revision|settled|progress|ix\d[ps])$/.test(name));
  await ask(store, 'PutItem', {
    TableName,
    Item,
    ConditionExpression: names.map((name) => `#${name} = :${name}`).join(' AND '),
    ExpressionAttributeNames: Object.fromEntries(names.map((name) => [`#${name}`, name])),
    ExpressionAttributeValues: Object.fromEntries(names.map((name) => [`:${name}`, Item[name]])),
  }).catch((error) => {
    if (error.name !== 'ConditionalCheckFailedException') throw error;
  });
}

/**
 * dynalite removes an item's old index rows before it writes the new ones, so a kill can leave a match with no wake-up.
 * Writing each item again as it is puts its rows back.
 */
export async function reindex(store: Aws): Promise<void> {
  const { TableNames } = await ask<{ TableNames: string[] }>(store, 'ListTables', {});
  if (!TableNames.includes(TableName)) return;
  for await (const items of scan<Record<string, unknown>>(store, TableName)) {
    await Promise.all(items.filter(isIndexed).map((item) => putBack(store, item)));
  }
}
