// A seek's row is its receipt. It ties the idempotency key to one request before the seek is placed, and to one game
// before the seek leaves its pool.
import { type Account, accountKey } from '../../platform/auth/accounts.ts';
import type { StoreContext } from '../../platform/feature.ts';
import { type Item, numberAt, readItem } from '../../platform/store/item.ts';
import type { Key, Range } from '../../platform/store/layout.ts';
import { EXISTS, IS_NEW, type Table } from '../../platform/store/table.ts';
import { SEEK_ROW } from './items.ts';
import type { PlacedSeek, Seek } from './pool.ts';

/** How long a key is remembered, beyond the time that its seek may wait. */
const KEPT_SECONDS = 7 * 24 * 60 * 60;

export interface Receipt {
  /** A digest of the request. */
  readonly origin: number;
  /** Once its player is seated there. */
  readonly game?: string;
}

export const rowsOf = (player: string): Range => ({ partition: accountKey(player).pk, prefix: SEEK_ROW.prefix });

const rowKey = ({ player, id }: Seek): Key => ({ pk: accountKey(player).pk, sk: SEEK_ROW.prefix + id });

const receiptFrom = (row: Item): Receipt =>
  readItem(SEEK_ROW, row, () => ({
    origin: numberAt(row, 'origin'),
    game: typeof row.game === 'string' ? row.game : undefined,
  }));

export async function readReceipts(table: Table, seeks: readonly Seek[]): Promise<(Receipt | undefined)[]> {
  return (await table.get(seeks.map(rowKey))).map((row) => row && receiptFrom(row));
}

/** Gives the receipt of the first request with this key, which may be this one. */
export async function openReceipt(context: StoreContext, seek: Seek, origin: number): Promise<Receipt> {
  const { table, now } = context;
  const ttl = Math.ceil(now() / 1000) + seek.waitSeconds + KEPT_SECONDS;
  if (await table.put({ ...rowKey(seek), format: 1, origin, ttl }, IS_NEW)) return { origin };
  const [first] = await readReceipts(table, [seek]);
  return first ?? openReceipt(context, seek, origin);
}

export async function closeReceipt(table: Table, seek: PlacedSeek): Promise<void> {
  await table.update(rowKey(seek), { game: seek.game }, EXISTS);
}

/** A deleted player's waiting games are aborted with all their others. */
export async function removeRows({ table, now }: StoreContext, player: Account, until: number): Promise<void> {
  for await (const row of table.walk(rowsOf(player.id), 100)) {
    if (now() > until) return;
    await table.delete(row);
  }
}
