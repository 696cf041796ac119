// All the seeks on the same terms are in one item, so they are placed one after another, each knowing of all before it.
// A seek is placed before its game is created or joined, and stays until that is done and it waits no more.
import type { Seek as Wishes } from '../../../shared/match/match.ts';
import type { StoreContext } from '../../platform/feature.ts';
import { type Attributes, type Item, keyOf, numberAt, readItem } from '../../platform/store/item.ts';
import { idIn } from '../../platform/store/layout.ts';
import { atRevision, type Table } from '../../platform/store/table.ts';
import { wakeTimeIn, wakeUp } from '../../platform/store/wake-ups.ts';
import { POOL } from './items.ts';
import type { Terms } from './terms.ts';

/** An empty pool is kept far longer than any request that has read it can last. */
const EMPTY_SECONDS = 24 * 60 * 60;

export interface Seek extends Wishes {
  /** Follows from its idempotency key. */
  readonly id: string;
  readonly player: string;
  /** As it was when they asked, so that whoever seats them, and however late, comes to the same verdict. */
  readonly rating: number;
}

export interface PlacedSeek extends Seek {
  /** Where its player is to sit. A seek that waits hosts a game, which has the seek's own id. */
  readonly game: string;
}

export interface Pool {
  readonly id: string;
  readonly terms: Terms;
  /** Oldest first. */
  readonly seeks: readonly PlacedSeek[];
  readonly revision: number;
  readonly wakeAt: number | null;
  readonly attributes: Attributes;
}

export const isHost = ({ id, game }: PlacedSeek): boolean => id === game;

export const poolFrom = (item: Item): Pool =>
  readItem(POOL, item, () => {
    const { terms, seeks } = JSON.parse(String(item.data));
    const revision = numberAt(item, 'revision');
    return { id: idIn(item.pk), terms, seeks: [...seeks], revision, wakeAt: wakeTimeIn(item), attributes: item };
  });

export async function readPool(table: Table, id: string, terms: Terms): Promise<Pool> {
  const [item] = await table.get([keyOf(POOL, id)]);
  return item ? poolFrom(item) : { id, terms, seeks: [], revision: 0, wakeAt: null, attributes: {} };
}

/** Writes the next revision, unless somebody else has. */
export function writePool({ table, now }: StoreContext, pool: Pool): Promise<boolean> {
  const { id, terms, seeks, revision, wakeAt, attributes } = pool;
  const key = keyOf(POOL, id);
  const ttl = seeks.length > 0 ? undefined : Math.ceil(now() / 1000) + EMPTY_SECONDS;
  const fields = { format: 1, revision: revision + 1, data: JSON.stringify({ terms, seeks }), ttl };
  return table.put({ ...attributes, ...key, ...wakeUp(key, wakeAt), ...fields }, atRevision(revision));
}
