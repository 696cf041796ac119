// A receiver that answers promptly needs no item. One that is slow is held by one worker at a time, and one that hangs,
// or asks for a pause, by none. So no receiver can take up all the workers.
import type { WorkContext } from '../../platform/feature.ts';
import { hashOf } from '../../platform/secrets.ts';
import { keyOf } from '../../platform/store/item.ts';
import type { Key } from '../../platform/store/layout.ts';
import type { Condition } from '../../platform/store/table.ts';
import { RECEIVER } from './items.ts';

/** A receiver is a host and a path, whoever registered it and with whatever query. */
export function receiverAt(url: string): Key {
  const { origin, pathname } = new URL(url);
  return keyOf(RECEIVER, hashOf(origin + pathname));
}

/** Only one worker waits for all the slow receivers of a host. Its prompt ones are never kept waiting for this. */
export const hostAt = (url: string): Key => keyOf(RECEIVER, hashOf(`host ${new URL(url).origin}`));

/** A pause that was asked for holds only for the very address, since a query may name one of many users. */
export const addressAt = (url: string): Key => keyOf(RECEIVER, hashOf(`address ${url}`));

/** Until when this worker must leave an address alone. It may be in the past. */
export async function closedUntil({ table, invocation }: WorkContext, url: string): Promise<number> {
  const items = await table.get([receiverAt(url), addressAt(url)]);
  return Math.max(
    ...items.map((item) => (typeof item?.until === 'number' && item.holder !== invocation ? item.until : 0)),
  );
}

const close = ({ table }: WorkContext, receiver: Key, until: number, holder?: string, condition?: Condition) =>
  table.put({ ...receiver, format: 1, until, holder, ttl: Math.ceil(until / 1000) }, condition);

/** Keeps the receiver for this worker. False if it is closed to it. */
export function hold(context: WorkContext, receiver: Key, until: number): Promise<boolean> {
  const { invocation: holder, now } = context;
  const expression = 'attribute_not_exists(#pk) OR #until <= :now OR #holder = :holder';
  return close(context, receiver, until, holder, { expression, values: { now: now(), holder } });
}

export async function release({ table, invocation: holder }: WorkContext, receiver: Key): Promise<void> {
  await table.delete(receiver, { expression: '#holder = :holder', values: { holder } });
}

/** Closes the receiver to every worker. */
export async function rest(context: WorkContext, receiver: Key, until: number): Promise<void> {
  await close(context, receiver, until);
}
