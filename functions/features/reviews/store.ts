import { gunzipSync, gzipSync } from 'node:zlib';
import type { Review } from '../../../shared/review/review.ts';
import type { Account } from '../../platform/auth/accounts.ts';
import type { StoreContext } from '../../platform/feature.ts';
import { type Item, keyOf, numberAt, readItem } from '../../platform/store/item.ts';
import { type IndexRange, indexed, type Key, sortable } from '../../platform/store/layout.ts';
import type { Condition, Table } from '../../platform/store/table.ts';
import { wakeUp } from '../../platform/store/wake-ups.ts';
import { REVIEW } from './items.ts';

/** The pending reviews, oldest first. */
export const WAITING: IndexRange = { index: 'ix1', partition: 'reviews' };

/** Those of them that one account asked for. Nothing else in a review names a player. */
export const askedBy = (account: string): IndexRange => ({ index: 'ix3', partition: `reviews#${account}` });

export type StoredReview =
  | { readonly status: 'pending'; readonly askedAt: number; readonly attempts: number }
  | { readonly status: 'failed' }
  | { readonly status: 'done'; readonly review: Review };

const IS_PENDING: Condition = { expression: '#status = :pending', values: { pending: 'pending' } };
const IS_NEW_OR_FAILED: Condition = {
  expression: 'attribute_not_exists(#pk) OR #status = :failed',
  values: { failed: 'failed' },
};

const reviewKey = (match: string): Key => keyOf(REVIEW, match);

export const reviewFrom = (item: Item): StoredReview =>
  readItem(REVIEW, item, () => {
    const { status, data } = item;
    if (status === 'failed') return { status };
    if (status === 'done') return { status, review: JSON.parse(gunzipSync(data as Uint8Array).toString()) };
    if (status !== 'pending') throw new Error('status is missing, or unknown');
    return { status, askedAt: numberAt(item, 'askedAt'), attempts: numberAt(item, 'attempts') };
  });

export async function readReview(table: Table, match: string): Promise<StoredReview | undefined> {
  const [item] = await table.get([reviewKey(match)]);
  return item && reviewFrom(item);
}

/** Makes a review pending and due, unless it is pending or done already. */
export async function queueReview({ table, now }: StoreContext, match: string, asker: string): Promise<void> {
  const key = reviewKey(match);
  const askedAt = now();
  const places = { ...indexed(WAITING, sortable(askedAt)), ...indexed(askedBy(asker), sortable(askedAt)) };
  const item = { ...key, format: 1, status: 'pending', askedAt, attempts: 0, ...places, ...wakeUp(key, askedAt) };
  await table.put(item, IS_NEW_OR_FAILED);
}

/** Counts an attempt before it is made, so that one which kills its worker counts too. False if there is no need. */
export const beginAttempt = (table: Table, key: Key, attempts: number, retryAt: number): Promise<boolean> =>
  table.update(key, { attempts, ...wakeUp(key, retryAt) }, IS_PENDING);

/** Writes the review or, with none, that it failed. The item leaves every index. */
export async function closeReview(table: Table, { pk, sk }: Key, review?: Review): Promise<void> {
  const outcome = review ? { status: 'done', data: gzipSync(JSON.stringify(review)) } : { status: 'failed' };
  await table.put({ pk, sk, format: 1, ...outcome }, IS_PENDING);
}

/** The reviews are still made, for the other players. */
export async function forgetAsker({ table }: StoreContext, { id }: Account): Promise<void> {
  for await (const entry of table.walk(askedBy(id))) {
    await table.update(entry, { status: 'pending', ...indexed(askedBy(id), undefined) }, IS_PENDING);
  }
}
