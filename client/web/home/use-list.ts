import { useState } from 'preact/hooks';
import { LIMITS } from '../../../shared/limits.ts';
import type { List } from '../../sdk/list.ts';
import { useLoaded } from '../network/requests.ts';

export interface Listed<Item> {
  /** Absent while they first load. */
  readonly items?: readonly Item[];
  readonly error?: Error;
  /** Absent once all are shown. */
  showMore?(): void;
}

interface ListOptions<Item> {
  /** How many to show at first. Each asking for more doubles it. */
  readonly size: number;
  readonly refresh: number;
  keep?(item: Item): boolean;
}

/** The start of a paged list. It is read from the top each time, so that what is shown never overlaps or has gaps. */
export function useList<Item>(
  name: string,
  open: (limit: number) => List<Item>,
  { size, refresh, keep = () => true }: ListOptions<Item>,
): Listed<Item> {
  const [count, setCount] = useState(size);
  async function load(): Promise<{ items: Item[]; hasMore: boolean }> {
    const items: Item[] = [];
    for await (const item of open(Math.min(count + 1, LIMITS.itemsPerPage))) {
      if (!keep(item)) continue;
      if (items.length === count) return { items, hasMore: true };
      items.push(item);
    }
    return { items, hasMore: false };
  }
  const { value, error, isCurrent } = useLoaded(`${name} ${count}`, load, { refresh });
  const showMore = () => isCurrent && setCount(count * 2);
  return { items: value?.items, error, showMore: value?.hasMore ? showMore : undefined };
}
