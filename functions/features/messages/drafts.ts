// Before a message is written, its sender gets a row for it. A repeat finds the message by that row, and so does the
// sender's deletion.
import { type Account, accountKey } from '../../platform/auth/accounts.ts';
import type { StoreContext } from '../../platform/feature.ts';
import { UnreadableItem } from '../../platform/store/errors.ts';
import { type Item, numberAt, readItem } from '../../platform/store/item.ts';
import { type IndexEntry, idIn, type Key } from '../../platform/store/layout.ts';
import { IS_NEW, type Table } from '../../platform/store/table.ts';
import { MESSAGE_ROW } from './items.ts';
import { type Draft, erase, lastNumber, writeOnce } from './messages.ts';

type DraftId = Omit<Draft, 'after'>;

const ROWS_AT_ONCE = 25;

const rowKey = ({ player, id }: DraftId): Key => ({ pk: accountKey(player).pk, sk: MESSAGE_ROW.prefix + id });

const draftFrom = (row: Item): Draft =>
  readItem(MESSAGE_ROW, row, () => ({
    player: idIn(row.pk),
    id: idIn(row.sk),
    game: String(row.game),
    after: numberAt(row, 'after'),
  }));

export async function readDraft(table: Table, wanted: DraftId): Promise<Draft | undefined> {
  const [row] = await table.get([rowKey(wanted)]);
  return row && draftFrom(row);
}

/** Of two requests with one key, both go by the draft of the first. */
export async function beginDraft(table: Table, wanted: DraftId): Promise<Draft> {
  const { game } = wanted;
  const after = await lastNumber(table, game);
  if (await table.put({ ...rowKey(wanted), format: 1, game, after }, IS_NEW)) return { ...wanted, after };
  return (await readDraft(table, wanted)) ?? beginDraft(table, wanted);
}

export async function dropDraft(table: Table, draft: Draft): Promise<void> {
  await table.delete(rowKey(draft));
}

/** Erases a draft's message. If there is none yet, an empty one takes its place, so that it can never be written. */
export async function withdraw(context: StoreContext, draft: Draft): Promise<void> {
  const message = await writeOnce(context, draft, undefined);
  if (message) await erase(context.table, message);
  await dropDraft(context.table, draft);
}

/**
 * Each row goes once its message has, so the next attempt goes on from there. What cannot be read keeps its row, and is
 * thrown once all the others are done.
 */
export async function removeMessages(context: StoreContext, player: Account, until: number): Promise<void> {
  const { table } = context;
  const range = { partition: accountKey(player.id).pk, prefix: MESSAGE_ROW.prefix };
  let unreadable: UnreadableItem | undefined;
  async function remove(row: Item): Promise<void> {
    try {
      await withdraw(context, draftFrom(row));
    } catch (error) {
      if (!(error instanceof UnreadableItem)) throw error;
      unreadable = error;
    }
  }
  let after: IndexEntry | undefined;
  do {
    const { entries, last } = await table.query(range, ROWS_AT_ONCE, after);
    const rows = (await table.get(entries)).filter((row) => row !== undefined);
    await Promise.all(rows.map(remove));
    after = last;
  } while (after && context.now() <= until);
  if (unreadable) throw unreadable;
}
