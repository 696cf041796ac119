import { describeError, type Log, type Metric } from '../log.ts';
import type { Key } from './layout.ts';

/** The store is throttled, or one item is changing too fast. Trying again will do. */
export class StoreBusy extends Error {
  override readonly name = 'StoreBusy';
}

export const UNREADABLE_REASONS = ['damaged', 'newer-format', 'not-deployed'] as const;

export class UnreadableItem extends Error {
  override readonly name = 'UnreadableItem';
  readonly reason: (typeof UNREADABLE_REASONS)[number];

  constructor(reason: UnreadableItem['reason'], message: string, options?: ErrorOptions) {
    super(message, options);
    this.reason = reason;
  }
}

/** Whether a failure is AWS's, and so will pass. Every error of a call has `$metadata`, even one that the item caused. */
const isOutage = (error: unknown): boolean =>
  error instanceof StoreBusy ||
  (error instanceof Error && '$metadata' in error && error.name !== 'ValidationException');

/**
 * Keeps a failure to the item that caused it: it is logged and counted, and the caller goes on to the next item. An
 * outage is no item's fault, and is thrown on. A kind of game that its operator removed raises no alarm.
 */
export function contain({ log }: { readonly log: Log }, { pk }: Pick<Key, 'pk'>, error: unknown): undefined {
  if (isOutage(error)) throw error;
  if (error instanceof UnreadableItem && error.reason === 'not-deployed') return;
  log('error', { metric: 'UnreadableItems' satisfies Metric, id: pk, error: describeError(error) });
}
