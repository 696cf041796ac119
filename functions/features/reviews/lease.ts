// Reviews come by the queue that bots and timeouts use. Only the holder of this one lease works on a review, so however
// many are asked for, they take one of that queue's workers, of which there are at least two.
import type { StoreContext } from '../../platform/feature.ts';
import { newId } from '../../platform/secrets.ts';
import { keyOf } from '../../platform/store/item.ts';
import { REVIEW_LEASE } from './items.ts';

/** The jobs function's timeout, by which its holder has stopped one way or another. */
const LEASE_MS = 60_000;

const KEY = keyOf(REVIEW_LEASE, 'worker');

export interface Lease {
  readonly until: number;
  release(): Promise<unknown>;
}

export async function takeLease({ table, now }: StoreContext): Promise<Lease | undefined> {
  const holder = newId();
  const until = now() + LEASE_MS;
  // The write may meet itself, when the AWS SDK repeats one whose reply went missing.
  const expression = 'attribute_not_exists(#pk) OR #until < :now OR #holder = :holder';
  const isTaken = await table.put({ ...KEY, format: 1, holder, until }, { expression, values: { now: now(), holder } });
  const release = () => table.delete(KEY, { expression: '#holder = :holder', values: { holder } });
  return isTaken ? { until, release } : undefined;
}
