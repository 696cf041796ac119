import { ask, TABLE_NAME as TableName } from '../../infra/local/store.ts';

/** A stored item as DynamoDB has it. */
export async function storedItem(rig, pk, sk = '-') {
  return (await ask(rig.store, 'GetItem', { TableName, Key: { pk: { S: pk }, sk: { S: sk } }, ConsistentRead: true }))
    .Item;
}

/** Changes a stored item behind the handlers' back. Gives the way to put its attributes back. */
export async function overwrite(rig, pk, change) {
  const before = await storedItem(rig, pk);
  const changes = change(before);
  await ask(rig.store, 'PutItem', { TableName, Item: { ...before, ...changes } });
  return () => overwrite(rig, pk, () => Object.fromEntries(Object.keys(changes).map((name) => [name, before[name]])));
}

export const garbled = ({ data }) => ({ data: data.S ? { S: 'garbage' } : { B: btoa('garbage') } });

export const ofNewerFormat = () => ({ format: { N: '99' } });
