import type { Match } from '../../../../shared/match/match.ts';
import { type Account, accountFrom, accountKey, isPresent } from '../../../platform/auth/accounts.ts';
import type { StoreContext } from '../../../platform/feature.ts';
import { contain } from '../../../platform/store/errors.ts';
import { idIn } from '../../../platform/store/layout.ts';
import type { Table } from '../../../platform/store/table.ts';
import { hasEnded, matchFrom, matchKey, writeMatch } from '../store/matches.ts';
import { liveGamesOf } from '../store/rows.ts';

const MATCHES_AT_ONCE = 10;

/** The match with a player's present name, if it is not over and has an old one. */
export function withName(match: Match, player: Account | undefined): Match | undefined {
  if (!isPresent(player) || hasEnded(match)) return undefined;
  const { id, name } = player;
  if (!match.seats.some((seat) => seat.player === id && seat.name !== null && seat.name !== name)) return undefined;
  const seats = match.seats.map((seat) => (seat.player === id ? { ...seat, name } : seat));
  return { ...match, seats, version: match.version + 1 };
}

/** Both are read again after each write, so of two changes that race, the player's last is the one that stays. */
export async function renameInMatch(table: Table, player: string, id: string): Promise<void> {
  for (;;) {
    const [item, account] = await table.get([matchKey(id), accountKey(player)]);
    const stored = item && matchFrom(item);
    const match = stored && withName(stored.match, account && accountFrom(account));
    if (!stored || !match) return;
    await writeMatch(table, { ...stored, match });
  }
}

export async function renamePlayer(context: StoreContext, player: Account, until: number): Promise<void> {
  const { table, now } = context;
  const ids: string[] = [];
  for await (const { sk } of table.walk(liveGamesOf(player.id))) ids.push(idIn(sk));
  const rename = (id: string) =>
    renameInMatch(table, player.id, id).catch((error) => contain(context, matchKey(id), error));
  while (ids.length > 0 && now() <= until) await Promise.all(ids.splice(0, MATCHES_AT_ONCE).map(rename));
}
