import { type Account, readAccounts } from '../../../platform/auth/accounts.ts';
import type { StoreContext } from '../../../platform/feature.ts';
import { UnreadableItem } from '../../../platform/store/errors.ts';
import type { Item } from '../../../platform/store/item.ts';
import { type IndexEntry, idIn, type Key } from '../../../platform/store/layout.ts';
import type { Table } from '../../../platform/store/table.ts';
import { withPlayers } from '../entrants.ts';
import { tournamentsOf } from '../store/rows.ts';
import { changeTournament, tournamentFrom, tournamentKey } from '../store/tournaments.ts';
import type { Tournament } from '../tournament.ts';

const TOURNAMENTS_PER_READ = 25;

/** Renames or withdraws a player, and hands a deleted director's tournament to the application. */
async function followPlayer(table: Table, tournament: Tournament, player: Account): Promise<void> {
  if (!withPlayers(tournament, [player])) return;
  await changeTournament(table, tournament, async (latest) => {
    const [account = player] = await readAccounts(table, [player.id]);
    return withPlayers(latest, [account]);
  });
}

/** Each of a player's rows with its tournament, newest first. */
async function* withTournaments(table: Table, player: string): AsyncGenerator<[Key, Item | undefined]> {
  let after: IndexEntry | undefined;
  do {
    const { entries, last } = await table.query(tournamentsOf(player), TOURNAMENTS_PER_READ, after);
    const items = await table.get(entries.map(({ sk }) => tournamentKey(idIn(sk))));
    for (const [index, row] of entries.entries()) yield [row, items[index]];
    after = last;
  } while (after);
}

/** A tournament that cannot be read is thrown once all the others are done. */
async function visitTournaments(
  { table, now }: StoreContext,
  player: Account,
  until: number,
  afterEach?: (row: Key) => Promise<unknown>,
): Promise<void> {
  let unreadable: UnreadableItem | undefined;
  for await (const [row, item] of withTournaments(table, player.id)) {
    if (now() > until) return;
    try {
      if (item) await followPlayer(table, tournamentFrom(item), player);
      await afterEach?.(row);
    } catch (error) {
      if (!(error instanceof UnreadableItem)) throw error;
      unreadable = error;
    }
  }
  if (unreadable) throw unreadable;
}

export const updatePlayer = (context: StoreContext, player: Account, until: number): Promise<void> =>
  visitTournaments(context, player, until);

/** Each row goes once its tournament is done, so the next attempt goes on from there. */
export const removePlayer = (context: StoreContext, player: Account, until: number): Promise<void> =>
  visitTournaments(context, player, until, (row) => context.table.delete(row));
