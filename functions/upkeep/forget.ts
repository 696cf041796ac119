import { withdraw } from '../../shared/match/endings.ts';
import type { Match } from '../../shared/match/match.ts';
import { type Account, updateAccount } from '../store/accounts.ts';
import { change, isDeployed, type Store } from '../store/changes.ts';
import { releaseExternalId } from '../store/external-ids.ts';
import { idIn, SHELVES } from '../store/layout.ts';
import { gameRowKey, ratingRowKey } from '../store/lists.ts';
import { readMatches, writeMatch } from '../store/matches.ts';

async function leaveMatch(store: Store, player: string, id: string): Promise<void> {
  for (;;) {
    const [filed] = await readMatches(store.table, [id]);
    if (!filed?.match.seats.some((seat) => seat.player === player && seat.name !== null)) return;
    if (isDeployed(store, filed.match)) {
      await change(store, filed, (standing, moment) => withdraw(standing, player, moment));
    } else {
      const seats = filed.match.seats.map((seat) => (seat.player === player ? { ...seat, name: null } : seat));
      await writeMatch(store.table, { ...filed, match: { ...filed.match, seats } });
    }
  }
}

/** Takes a deleted player out of a match that was listed for them too late for their deletion to find it. */
export async function strikeOff(store: Store, player: string, match: Match): Promise<void> {
  await leaveMatch(store, player, match.id);
  await store.table.delete(gameRowKey(player, match));
  await store.table.delete(ratingRowKey(player, match.kind));
}

/**
 * Takes a leaving player out of their games, newest first, for as long as there is time. Each game's row goes once it
 * is done, so the next attempt, which the sweep makes, goes on from there.
 */
export async function forget(store: Store, player: Account, until: number): Promise<void> {
  const { table } = store;
  for await (const row of table.walk(SHELVES.gamesOf(player.id), 100)) {
    if (store.now() > until) return;
    await leaveMatch(store, player.id, idIn(row.sk));
    await table.delete(row);
  }
  for (const { kind } of player.ratings) await table.delete(ratingRowKey(player.id, kind));
  if (player.externalId !== null) await releaseExternalId(table, player.externalId, player.id);
  await updateAccount(table, player, (account) => ({ ...account, externalId: null, presence: 'gone' }));
}
