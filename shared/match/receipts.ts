// A request may arrive twice: its caller repeats it, or the AWS SDK repeats a write whose reply went missing. So each
// change leaves a receipt in the same item, written or lost together with it, by which a repeat finds its own work.
import { LIMITS } from '../limits.ts';
import type { Match, Receipt } from './match.ts';

export type Fingerprint = Pick<Receipt, 'key' | 'request' | 'given'>;

/** Keeps the newest few receipts, and each seat's newest few with given keys, so made-up keys push none of those out. */
export function withReceipt(match: Match, fingerprint: Fingerprint, seat: number): Match {
  const all = [...match.receipts, { ...fingerprint, seat, logLength: match.log.length }];
  const isKept = (receipt: Receipt, index: number) => {
    const later = all.slice(index + 1);
    const rivals = receipt.given ? later.filter((other) => other.given && other.seat === receipt.seat) : later;
    return rivals.length < LIMITS.keysPerSeat;
  };
  return { ...match, receipts: all.filter(isKept) };
}

export const receiptFor = (match: Match, { key }: Fingerprint): Receipt | undefined =>
  match.receipts.find((receipt) => receipt.key === key);

/**
 * Whether a write that failed its condition had in fact landed. Its receipt tells. If enough later changes have pushed
 * that out, the log does: the same entry by the same player stands in that place, and no other request claims it.
 */
export function hasLanded(attempt: Match, stored: Match): boolean {
  const mine = attempt.receipts.at(-1);
  if (!mine) return false;
  const receipt = receiptFor(stored, mine);
  if (receipt) return receipt.request === mine.request && receipt.logLength === mine.logLength;
  const later = stored.receipts.filter(({ logLength }) => logLength > mine.logLength);
  const isRival = stored.receipts.some(({ logLength }) => logLength === mine.logLength);
  const traceIn = ({ log, seats }: Match) => JSON.stringify([log[mine.logLength - 1], seats[mine.seat]?.player]);
  return later.length >= LIMITS.keysPerSeat && !isRival && traceIn(attempt) === traceIn(stored);
}
