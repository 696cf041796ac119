import { type Account, readAccounts } from '../../../platform/auth/accounts.ts';
import type { StoreContext } from '../../../platform/feature.ts';
import { UnreadableItem } from '../../../platform/store/errors.ts';
import { idIn, type Key } from '../../../platform/store/layout.ts';
import type { Table } from '../../../platform/store/table.ts';
import { withPlayers } from '../entrants.ts';
import { tournamentsOf } from '../store/rows.ts';
import { changeTournament, readTournament } from '../store/tournaments.ts';

/** Renames or withdraws a player, and hands a deleted director's tournament to the application. */
async function followPlayer(table: Table, id: string, player: string): Promise<void> {
  await changeTournament(table, await readTournament(table, id), async (latest) => {
    const [account] = await readAccounts(table, [player]);
    return account && withPlayers(latest, [account]);
  });
}

/** Newest first. A tournament that cannot be read is thrown once all the others are done. */
async function visitTournaments(
  context: StoreContext,
  player: Account,
  until: number,
  afterEach?: (row: Key) => Promise<unknown>,
): Promise<void> {
  const { table } = context;
  let unreadable: UnreadableItem | undefined;
  for await (const row of table.walk(tournamentsOf(player.id), 100)) {
    if (context.now() > until) return;
    try {
      await followPlayer(table, idIn(row.sk), player.id);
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
