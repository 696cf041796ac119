import type { AttributeValue } from '@aws-sdk/client-dynamodb';
import { UnreadableItem } from './errors.ts';
import type { Key } from './layout.ts';

/** This version writes only text, numbers and bytes. Any other type is carried as DynamoDB gave it. */
export type Attributes = Readonly<Record<string, string | number | Uint8Array | AttributeValue | undefined>>;
export type Item = Attributes & Key;

export interface ItemKind {
  /** How its partition key begins or, for a row that lies under another item, its sort key. */
  readonly prefix: string;
  /** The newest format of this kind that this version reads. Each item says which it was written in. */
  readonly format: number;
}

export const keyOf = ({ prefix }: ItemKind, id: string): Key => ({ pk: prefix + id, sk: '-' });

export const isOfKind = ({ prefix }: Pick<ItemKind, 'prefix'>, { pk, sk }: Key): boolean =>
  (sk === '-' ? pk : sk).startsWith(prefix);

export function marshall(attributes: Attributes): Record<string, AttributeValue> {
  const stored: Record<string, AttributeValue> = {};
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'string') stored[name] = { S: value };
    else if (typeof value === 'number') stored[name] = { N: String(value) };
    else if (value) stored[name] = value instanceof Uint8Array ? { B: value } : value;
  }
  return stored;
}

/** An attribute as the SDK gives it, or as a stream record does, where binary is base64. */
type Stored = { readonly S?: string; readonly N?: string; readonly B?: Uint8Array | string };

export function unmarshall(stored: Readonly<Record<string, Stored>>): Item {
  const item: Record<string, Attributes[string]> = {};
  for (const [name, value] of Object.entries(stored)) {
    const { S, N, B } = value;
    const bytes = typeof B === 'string' ? Buffer.from(B, 'base64') : B;
    item[name] = S ?? bytes ?? (N === undefined ? (value as AttributeValue) : Number(N));
  }
  return item as Item;
}

/**
 * Runs `read` on an item, and reports whatever goes wrong there as damage to it. An item of a newer format is never
 * read, so that older code cannot write it back with something lost.
 */
export function readItem<T>(kind: ItemKind, item: Item, read: () => T): T {
  if (Number(item.format) > kind.format) {
    const message = `This was stored in format ${item.format}, and this version of yourmove reads up to format ${kind.format}`;
    throw new UnreadableItem('newer-format', message);
  }
  try {
    return read();
  } catch (cause) {
    throw new UnreadableItem('damaged', `The stored item ${item.pk} is damaged`, { cause });
  }
}

export function numberAt(item: Item, name: string): number {
  const value = item[name];
  if (typeof value !== 'number') throw new Error(`${name} is not a number`);
  return value;
}
