// An item with work pending or a deadline ahead is in the index of wake-ups, where the sweep finds it.
import type { Attributes, Item } from './item.ts';
import { type IndexRange, indexed, type Key, numberIn, sortable } from './layout.ts';
import type { Table } from './table.ts';

/** How long an item is left alone when its pending work cannot be done. */
export const RETRY_DELAY_MS = 60 * 60 * 1000;

/** A partition takes 1,000 writes a second. Format 1's code used only the first. More may be added, and none removed. */
const PARTITIONS = 4;

const partition = (number: number): IndexRange => ({
  index: 'ix2',
  partition: number === 0 ? 'wake' : `wake#${number}`,
});

export const WAKE_UPS = Array.from({ length: PARTITIONS }, (_, number) => partition(number));

export const wakeUp = ({ pk }: Key, at: number | null): Attributes =>
  indexed(partition(pk.charCodeAt(pk.length - 1) % PARTITIONS), at === null ? undefined : sortable(at));

export const wakeTimeIn = (item: Item | undefined): number | null =>
  typeof item?.ix2s === 'string' ? numberIn(item.ix2s) : null;

/** Puts off an item's wake-up, unless it has changed since it was read. It need not be readable. */
export async function postpone(table: Table, item: Item, until: number): Promise<void> {
  if ((wakeTimeIn(item) ?? until) >= until) return;
  const { ix2s: was, revision } = item;
  const expression = `#ix2s = :was${revision === undefined ? '' : ' AND #revision = :revision'}`;
  await table.update(item, wakeUp(item, until), { expression, values: { was, revision } });
}
