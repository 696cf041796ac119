const HEADER_PRECISION_MS = 1000;

/** The least and the most by which the server's clock can be ahead of this device's. */
let [least, most] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];

/** A `Date` header gives the second in which a reply was written, at some time between asking and now. */
export function learnServerTime(header: string | null, askedAt: number): void {
  const date = Date.parse(header ?? '');
  if (Number.isNaN(date)) return;
  const [from, to] = [date - Date.now(), date + HEADER_PRECISION_MS - askedAt];
  const wasReset = from > most || to < least;
  [least, most] = wasReset ? [from, to] : [Math.max(least, from), Math.min(most, to)];
}

/** The device's clock is trusted unless a reply has shown it to be wrong. */
export const serverNow = (): number => Date.now() + (least <= 0 && most >= 0 ? 0 : (least + most) / 2);
