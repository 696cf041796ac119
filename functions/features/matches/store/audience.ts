// A live move is told to its audience at once, so it needs their accounts. An instance remembers who is in the live
// matches that it has written, and then reads them in the same round trip as the match.
import { isLive } from '../../../../shared/match/clock.ts';
import { type Match, playersOf } from '../../../../shared/match/match.ts';
import { APPLICATION } from '../../../platform/auth/accounts.ts';
import type { Table } from '../../../platform/store/table.ts';
import { hasEnded } from './matches.ts';

const MOST_REMEMBERED = 10_000;

/** By match, least recently written first. */
const audiences = new WeakMap<Table, Map<string, readonly string[]>>();

export const audienceOf = (match: Match): string[] => [...playersOf(match), APPLICATION];

export const rememberedAudience = (table: Table, id: string): readonly string[] => audiences.get(table)?.get(id) ?? [];

export function rememberAudience(table: Table, match: Match): void {
  const known = audiences.get(table) ?? new Map();
  audiences.set(table, known);
  known.delete(match.id);
  if (isLive(match) && !hasEnded(match)) known.set(match.id, audienceOf(match));
  if (known.size > MOST_REMEMBERED) known.delete(known.keys().next().value);
}
