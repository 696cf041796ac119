// A game's messages are numbered from 1 with no gap, and each takes the next number by a conditional write. That gives
// them one order, and lets each carry the counts that the limit is kept by. So a message is erased, but never deleted.
import { LIMITS } from '../../../shared/limits.ts';
import type { Match } from '../../../shared/match/match.ts';
import type { StoreContext } from '../../platform/feature.ts';
import { attempts } from '../../platform/store/back-off.ts';
import { StoreBusy } from '../../platform/store/errors.ts';
import { type Item, readItem } from '../../platform/store/item.ts';
import { idIn, type Key, numberIn, sortable } from '../../platform/store/layout.ts';
import { EXISTS, IS_NEW, type Table } from '../../platform/store/table.ts';
import { MESSAGE } from './items.ts';

export interface StoredMessage {
  readonly game: string;
  readonly number: number;
  readonly id: string;
  /** Not their seat, since a seek draws the seats only when it starts. */
  readonly player: string;
  readonly sentAt: number;
  /** How many each player has sent, this one included. */
  readonly counts: Readonly<Record<string, number>>;
  /** Gone once its sender is deleted. */
  readonly text?: string;
}

/** Says where to look for a message: it is numbered higher than `after`, if it has been written at all. */
export interface Draft extends Pick<StoredMessage, 'game' | 'id' | 'player'> {
  readonly after: number;
}

const messageKey = (game: string, number: number): Key => ({
  pk: MESSAGE.prefix + game,
  sk: MESSAGE.prefix + sortable(number),
});

export const messageFrom = (item: Item): StoredMessage =>
  readItem(MESSAGE, item, () => {
    const { id, player, sentAt, counts } = JSON.parse(String(item.data));
    const text = typeof item.text === 'string' ? item.text : undefined;
    return { game: idIn(item.pk), number: numberIn(idIn(item.sk)), id, player, sentAt, counts, text };
  });

export const seatOf = ({ seats }: Match, { player }: StoredMessage): number =>
  seats.findIndex((seat) => seat.player === player);

/** 0 if the game has no message. */
export async function lastNumber(table: Table, game: string): Promise<number> {
  const { entries } = await table.query({ partition: messageKey(game, 0).pk, descending: true }, 1);
  return entries[0] ? numberIn(idIn(entries[0].sk)) : 0;
}

/** The items of the messages from one number to another, both included. */
export async function readRun(table: Table, game: string, from: number, to: number): Promise<Item[]> {
  const first = Math.max(1, from);
  const keys = Array.from({ length: Math.max(0, to - first + 1) }, (_, index) => messageKey(game, first + index));
  return (await table.get(keys)).filter((item) => item !== undefined);
}

export async function isWritten(table: Table, { game, id, after }: Draft): Promise<boolean> {
  const since = await readRun(table, game, after + 1, await lastNumber(table, game));
  return since.some((item) => messageFrom(item).id === id);
}

/**
 * Gives a draft's message, and writes it if nobody has. Every writer reads each message since the draft before taking
 * the next number, so of any number of them only one writes. Gives undefined if the sender has reached the limit.
 */
export async function writeOnce(
  context: StoreContext,
  { game, id, player, after }: Draft,
  text: string | undefined,
): Promise<StoredMessage | undefined> {
  const { table, now } = context;
  let seen = after;
  for await (const _ of attempts(context, messageKey(game, 0))) {
    const last = await lastNumber(table, game);
    const since = (await readRun(table, game, seen, last)).map(messageFrom);
    const written = since.find((message) => message.id === id);
    if (written) return written;
    seen = last;

    const { counts = {}, sentAt = 0 } = since.at(-1) ?? {};
    const sent = counts[player] ?? 0;
    if (sent >= LIMITS.messagesPerSeat) return undefined;
    const data = { id, player, sentAt: Math.max(now(), sentAt), counts: { ...counts, [player]: sent + 1 } };
    const item = { ...messageKey(game, last + 1), format: 1, data: JSON.stringify(data), text };
    if (await table.put(item, IS_NEW)) return messageFrom(item);
  }
  throw new StoreBusy('Too many messages are being sent to this game at once');
}

export async function erase(table: Table, { game, number }: StoredMessage): Promise<void> {
  await table.update(messageKey(game, number), { format: 1, text: undefined }, EXISTS);
}
