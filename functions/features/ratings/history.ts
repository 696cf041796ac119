// A player's rating history is a row for each game, in the order in which the games were counted.
import { endedAt, type Match } from '../../../shared/match/match.ts';
import { isoTime } from '../../../shared/text.ts';
import { accountKey } from '../../platform/auth/accounts.ts';
import { hashOf } from '../../platform/secrets.ts';
import { type Item, numberAt, readItem } from '../../platform/store/item.ts';
import { type Range, sortable } from '../../platform/store/layout.ts';
import { advanceRow } from '../../platform/store/rows.ts';
import type { Table } from '../../platform/store/table.ts';
import { HISTORY_ROW } from './items.ts';
import type { PastRating } from './schemas.ts';

/** A rating just after a game, and the revision of the account that counted it. */
export interface Reached {
  readonly rating: number;
  readonly revision: number;
}

export const historyOf = (player: string, kind: string): Range & { prefix: string } => ({
  partition: accountKey(player).pk,
  prefix: `${HISTORY_ROW.prefix}${kind}#`,
  descending: true,
});

/** Anyone may page through a history, so its keys hold no game's id. */
const markOf = (player: string, { id }: Match): string => hashOf(`${player} ${id}`).slice(0, 8);

export function addToHistory(table: Table, player: string, match: Match, { rating, revision }: Reached): Promise<void> {
  const { partition, prefix } = historyOf(player, match.kind);
  const key = { pk: partition, sk: `${prefix}${sortable(revision)}#${markOf(player, match)}` };
  return advanceRow(table, HISTORY_ROW, key, { progress: 0, rating, at: endedAt(match) });
}

/** Moves a game's row by its nth correction or, with null, empties it. The rows of later games stay as they are. */
export async function correctHistory(
  table: Table,
  player: string,
  match: Match,
  nth: number,
  points: number | null,
): Promise<void> {
  const mark = markOf(player, match);
  for await (const key of table.walk(historyOf(player, match.kind))) {
    if (!key.sk.endsWith(mark)) continue;
    const [row] = await table.get([key]);
    const rating = row && points !== null ? Number(row.rating) + points : undefined;
    return advanceRow(table, HISTORY_ROW, key, { progress: nth, rating });
  }
}

export const pastRatingFrom = (row: Item): PastRating | undefined =>
  readItem(HISTORY_ROW, row, () =>
    row.rating === undefined ? undefined : { rating: numberAt(row, 'rating'), at: isoTime(numberAt(row, 'at')) },
  );
