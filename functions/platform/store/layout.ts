/** The table, as both the construct and the local host create it. docs/architecture.md lists the items. */
export const TABLE = {
  partitionKey: 'pk',
  sortKey: 'sk',
  timeToLive: 'ttl',
  /** A write that has a number here is kept from the stream function, which would find nothing to do. */
  unstreamed: 'quiet',
  /** Sparse and keys-only. A deploy can add only one index, so all are here from the start. */
  indexes: ['ix1', 'ix2', 'ix3'],
} as const;

export type IndexName = (typeof TABLE.indexes)[number];

export const indexKeys = (index: IndexName): { partitionKey: string; sortKey: string } => ({
  partitionKey: `${index}p`,
  sortKey: `${index}s`,
});

export interface Key {
  readonly pk: string;
  readonly sk: string;
}

/** The id in a key: what follows its last `#`. */
export const idIn = (part: string): string => part.slice(part.lastIndexOf('#') + 1);

/** A whole number as text that sorts as the number does. */
export const sortable = (value: number): string => Math.max(0, Math.round(value)).toString(36).padStart(9, '0');

export const numberIn = (order: string): number => Number.parseInt(order, 36);

/** A run of items in order: one partition of the table or of an index, and of that the part with a prefix. */
export interface Range {
  readonly index?: IndexName;
  readonly partition: string;
  readonly prefix?: string;
  /** The last sort key to include. Not with `prefix`. */
  readonly upTo?: string;
  readonly descending?: boolean;
}

export interface IndexRange extends Range {
  readonly index: IndexName;
}

/** Where an item stands in a range. */
export interface IndexEntry extends Key {
  readonly order: string;
}

/** The attributes that put an item in a range of an index, or with no order take it out of that index. */
export function indexed(range: IndexRange, order: string | undefined): Record<string, string | undefined> {
  const { partitionKey, sortKey } = indexKeys(range.index);
  if (order === undefined) return { [partitionKey]: undefined, [sortKey]: undefined };
  return { [partitionKey]: range.partition, [sortKey]: (range.prefix ?? '') + order };
}
