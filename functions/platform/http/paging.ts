import { Problem } from './problem.ts';

const USUAL_LIMIT = 100;

export interface Paging {
  readonly cursor?: string;
  readonly limit?: number;
}

export interface Page<Item> {
  readonly items: readonly Item[];
  readonly next: string | null;
}

export const limitOf = ({ limit = USUAL_LIMIT }: Paging): number => limit;

export const writeCursor = (position: unknown): string => Buffer.from(JSON.stringify(position)).toString('base64url');

export function readCursor<Position>(cursor: string, isPosition: (value: unknown) => value is Position): Position {
  try {
    const position: unknown = JSON.parse(Buffer.from(cursor, 'base64url').toString());
    if (isPosition(position)) return position;
  } catch {
    // Refused below.
  }
  throw new Problem('invalid-request', 'cursor: pass back the "next" of this same list, unchanged');
}

const isOffset = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

export const offsetOf = ({ cursor }: Paging): number => (cursor === undefined ? 0 : readCursor(cursor, isOffset));

/** A page of a list that is all in memory. */
export function pageOf<Item>(all: readonly Item[], paging: Paging): Page<Item> {
  const start = offsetOf(paging);
  const end = start + limitOf(paging);
  return { items: all.slice(start, end), next: end < all.length ? writeCursor(end) : null };
}

export const mapPage = <From, To>({ items, next }: Page<From>, convert: (item: From) => To): Page<To> => ({
  items: items.map(convert),
  next,
});
