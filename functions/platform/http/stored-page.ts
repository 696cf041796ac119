import type { StoreContext } from '../feature.ts';
import { contain } from '../store/errors.ts';
import type { Item } from '../store/item.ts';
import type { IndexEntry, Key, Range } from '../store/layout.ts';
import type { Table } from '../store/table.ts';
import { limitOf, type Page, type Paging, readCursor, writeCursor } from './paging.ts';
import { sealed, unsealed } from './sealed-cursor.ts';

/** The most that one query asks for, and so the longest page of a stored list. */
const LONGEST_PAGE = 100;
/** A list that filters much gives a short page rather than read on without end. */
const MOST_QUERIES = 20;
/** An item may be 400 KB, so this bounds what is in memory. */
const ITEMS_PER_READ = 25;
const USUAL_STORED_BYTES = 1_000_000;
/** A page ends before the item that would take it past the first. One that alone passes the second can never be sent. */
const [PAGE_BYTES, ITEM_BYTES] = [2_000_000, 4_000_000];

export interface StoredList<Shown> {
  readonly range: Range;
  /** The item that an entry stands for. */
  keyOf(entry: IndexEntry): Key;
  /** Gives undefined for an item that does not belong, as happens when an index lags. */
  show(item: Item): Shown | undefined | Promise<Shown | undefined>;
  /** Showing an item takes time in step with its size, so a page ends once it has read this much. */
  readonly storedBytes?: number;
  /** A cursor names an item that may not have been shown. Where that would give one away, it is sealed with this. */
  readonly secret?: string;
  /** Is told of each item that is left out because it could not be shown. */
  onSkipped?(item: Item, error: unknown): void;
}

function entryIn(range: Range, cursor: string, secret?: string): IndexEntry {
  const isEntry = (value: unknown): value is [string, string, string, string] =>
    Array.isArray(value) &&
    value.length === 4 &&
    value.every((part) => typeof part === 'string' && /^[\w#-]{1,100}$/.test(part)) &&
    value[0] === range.partition &&
    value[1].startsWith(range.prefix ?? '');
  const [, order, pk, sk] = readCursor(secret ? unsealed(cursor, secret) : cursor, isEntry);
  return { order, pk, sk };
}

const sizeOf = ({ data }: Item): number => (typeof data === 'string' || data instanceof Uint8Array ? data.length : 0);

/** Each entry with its item, read a few at a time. An item that stands in the range twice is given once. */
async function* withItems<Shown>(
  table: Table,
  { keyOf }: StoredList<Shown>,
  entries: readonly IndexEntry[],
): AsyncGenerator<[IndexEntry, Item | undefined]> {
  const seen = new Set<string>();
  for (let start = 0; start < entries.length; start += ITEMS_PER_READ) {
    const some = entries.slice(start, start + ITEMS_PER_READ);
    const items = await table.get(some.map(keyOf));
    for (const [index, entry] of some.entries()) {
      const { pk, sk } = keyOf(entry);
      yield [entry, seen.has(pk + sk) ? undefined : items[index]];
      seen.add(pk + sk);
    }
  }
}

/** An item that cannot be shown costs only itself. */
async function tryShowing<Shown>(
  context: StoreContext,
  list: StoredList<Shown>,
  item: Item,
): Promise<{ shown: Shown; bytes: number } | undefined> {
  try {
    const shown = await list.show(item);
    if (shown === undefined) return undefined;
    const bytes = Buffer.byteLength(JSON.stringify(shown));
    if (bytes > ITEM_BYTES) throw new Error(`${item.pk} is too large to show`);
    return { shown, bytes };
  } catch (error) {
    contain(context, item, error);
    list.onSkipped?.(item, error);
    return undefined;
  }
}

/** A page of a list in the table, bounded in items, in the bytes read and in the bytes given. */
export async function readPage<Shown>(
  context: StoreContext,
  list: StoredList<Shown>,
  paging: Paging,
): Promise<Page<Shown>> {
  const { range, secret, storedBytes = USUAL_STORED_BYTES } = list;
  const limit = Math.min(limitOf(paging), LONGEST_PAGE);
  const items: Shown[] = [];
  let [read, given] = [0, 0];
  let after = paging.cursor === undefined ? undefined : entryIn(range, paging.cursor, secret);
  function soFar(): Page<Shown> {
    const next = after ? writeCursor([range.partition, after.order, after.pk, after.sk]) : null;
    return { items, next: next && secret ? sealed(next, secret) : next };
  }

  for (let queries = 0; queries < MOST_QUERIES; queries++) {
    const { entries, last } = await context.table.query(range, queries === 0 ? limit + 1 : LONGEST_PAGE, after);
    for await (const [entry, item] of withItems(context.table, list, entries)) {
      if (read > storedBytes) return soFar();
      read += item ? sizeOf(item) : 0;
      const next = item && (await tryShowing(context, list, item));
      if (next) {
        given += next.bytes;
        if (items.length === limit || (given > PAGE_BYTES && items.length > 0)) return soFar();
        items.push(next.shown);
      }
      after = entry;
    }
    after = last;
    if (!last) break;
  }
  return soFar();
}
