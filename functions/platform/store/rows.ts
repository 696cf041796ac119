import type { Attributes, ItemKind } from './item.ts';
import type { Key } from './layout.ts';
import type { Table } from './table.ts';

/**
 * Writes a row that only puts something in a list. Its `progress` only rises, so a writer who is late cannot put an old
 * row back.
 */
export async function advanceRow(
  table: Table,
  { format }: ItemKind,
  key: Key,
  row: Attributes & { readonly progress: number },
): Promise<void> {
  const expression = 'attribute_not_exists(#pk) OR (#progress < :progress AND #format <= :format)';
  await table.update(key, { ...row, format }, { expression, values: { progress: row.progress, format } });
}
