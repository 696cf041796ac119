import { withdraw, withoutName } from '../../../../shared/match/endings.ts';
import type { Account } from '../../../platform/auth/accounts.ts';
import type { StoreContext } from '../../../platform/feature.ts';
import { contain, UnreadableItem } from '../../../platform/store/errors.ts';
import { idIn } from '../../../platform/store/layout.ts';
import { RETRY_DELAY_MS } from '../../../platform/store/wake-ups.ts';
import { change } from '../store/changes.ts';
import { hasEnded, matchKey, readMatch, writeMatch } from '../store/matches.ts';
import { gamesOf } from '../store/rows.ts';

/**
 * Resigns a deleted player from a match, and takes their name out. If its game is missing or fails, only the name can
 * go. The match is then woken until it can be played, when a seat without a name resigns by itself.
 */
export async function leaveMatch(context: StoreContext, player: string, id: string): Promise<void> {
  for (;;) {
    const stored = await readMatch(context.table, id);
    const nameless = stored && withoutName(stored.match, player);
    if (!stored || !nameless) return;
    try {
      await change(context, stored, (current, moment) => withdraw(current, player, moment));
    } catch (error) {
      contain(context, matchKey(id), error);
      const wakeAt = hasEnded(nameless) ? stored.wakeAt : context.now() + RETRY_DELAY_MS;
      await writeMatch(context.table, { ...stored, match: nameless, wakeAt });
    }
  }
}

/**
 * Takes a deleted player out of their matches, newest first. Each row goes once its match is done, so the next attempt
 * goes on from there. A match that cannot be read keeps its row, and is thrown once all the others are done.
 */
export async function removePlayer(context: StoreContext, player: Account, until: number): Promise<void> {
  let unreadable: UnreadableItem | undefined;
  for await (const row of context.table.walk(gamesOf(player.id), 100)) {
    if (context.now() > until) return;
    try {
      await leaveMatch(context, player.id, idIn(row.sk));
      await context.table.delete(row);
    } catch (error) {
      if (!(error instanceof UnreadableItem)) throw error;
      unreadable = error;
    }
  }
  if (unreadable) throw unreadable;
}
