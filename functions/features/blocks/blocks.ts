import type { Account } from '../../platform/auth/accounts.ts';
import type { StoreContext } from '../../platform/feature.ts';
import { Problem } from '../../platform/http/problem.ts';
import { attempts } from '../../platform/store/back-off.ts';
import { StoreBusy } from '../../platform/store/errors.ts';
import { type Item, keyOf, numberAt, readItem } from '../../platform/store/item.ts';
import { atRevision, type Table } from '../../platform/store/table.ts';
import { BLOCKS } from './items.ts';

/** Far longer than any request that was under way can last. */
const TOMBSTONE_SECONDS = 24 * 60 * 60;

/** Players' ids, the last blocked first. */
type Blocked = readonly string[];

const blockedIn = (item: Item | undefined): Blocked =>
  item ? readItem(BLOCKS, item, () => JSON.parse(String(item.data)).map(String)) : [];

export async function blockedBy(table: Table, players: readonly string[]): Promise<Blocked[]> {
  return (await table.get(players.map((player) => keyOf(BLOCKS, player)))).map(blockedIn);
}

/** `change` gives undefined for nothing to do. It may meet its own work, when the reply to a write went missing. */
export async function updateBlocks(
  context: StoreContext,
  player: string,
  change: (blocked: Blocked) => Blocked | undefined | Promise<Blocked | undefined>,
): Promise<void> {
  const { table } = context;
  const key = keyOf(BLOCKS, player);
  for await (const _ of attempts(context, key)) {
    const [item] = await table.get([key]);
    const isTombstone = item?.ttl !== undefined;
    const blocked = !isTombstone && (await change(blockedIn(item)));
    if (!blocked) return;
    const revision = item ? numberAt(item, 'revision') : 0;
    const next = { ...item, ...key, format: 1, revision: revision + 1, data: JSON.stringify(blocked) };
    if (await table.put(next, atRevision(revision))) return;
  }
  throw new StoreBusy('Too many changes to your blocks at once');
}

export async function refuseBlocked({ table }: StoreContext, player: string, others: readonly string[]): Promise<void> {
  const lists = await blockedBy(table, others);
  const blocker = others.find((_, index) => lists[index]?.includes(player));
  if (blocker) throw new Problem('forbidden', `Player ${blocker} takes no games or messages from you`);
}

/** Leaves a tombstone, which has no revision, so that a request racing the deletion cannot write the list back. */
export async function removeBlocks({ table, now }: StoreContext, { id }: Account): Promise<void> {
  await table.put({ ...keyOf(BLOCKS, id), format: 1, data: '[]', ttl: Math.ceil(now() / 1000) + TOMBSTONE_SECONDS });
}
