import { keyOf, readItem } from '../../platform/store/item.ts';
import { IS_NEW, type Table } from '../../platform/store/table.ts';
import { EXTERNAL_ID } from './items.ts';

export async function holderOf(table: Table, externalId: string): Promise<string | undefined> {
  const [claim] = await table.get([keyOf(EXTERNAL_ID, externalId)]);
  return claim && readItem(EXTERNAL_ID, claim, () => String(claim.player));
}

/** False if somebody has it already. The player need not be written yet. */
export const claimExternalId = (table: Table, externalId: string, player: string): Promise<boolean> =>
  table.put({ ...keyOf(EXTERNAL_ID, externalId), format: 1, player }, IS_NEW);

export async function releaseExternalId(table: Table, externalId: string, player: string): Promise<void> {
  await table.delete(keyOf(EXTERNAL_ID, externalId), { expression: '#player = :player', values: { player } });
}
