import { wakeAfterReconciling } from '../../shared/match/wake.ts';
import { isPresent } from '../store/accounts.ts';
import { type Current, isDeployed, upToDate } from '../store/changes.ts';
import { listGame } from '../store/lists.ts';
import { isOwed, postpone, readMatches, settle } from '../store/matches.ts';
import { announce, audienceOf } from './announce.ts';
import { strikeOff } from './forget.ts';
import { RESPITE_MS, type Upkeep, wakeSoon } from './queue.ts';
import { advanceRating, concludeRating, isRatable } from './ratings.ts';

const MOST_ROUNDS = 50;

/** Does a milestone's work. False if it had to change the match first, which then needs another look. */
async function honour(upkeep: Upkeep, current: Current): Promise<boolean> {
  const { standing } = current;
  const { match } = standing;
  if (isRatable(standing) && !match.ratingChanges) {
    await advanceRating(upkeep, current);
    return false;
  }
  if (isRatable(standing)) await concludeRating(upkeep, standing);

  // Deleting a player marks them and then reads their list. Here it is the other way round, so one sees the other.
  const named = new Set(match.seats.flatMap(({ player, name }) => (player !== null && name !== null ? [player] : [])));
  await Promise.all([...named].map((player) => listGame(upkeep.table, player, standing)));
  const audience = await audienceOf(upkeep, [match]);
  const leavers = [...named].filter((player) => !isPresent(audience.get(player)));
  for (const leaver of leavers) await strikeOff(upkeep, leaver, match);
  if (leavers.length > 0) return false;
  await announce(upkeep, standing, audience);
  return true;
}

/**
 * Does whatever a match is still owed: a timeout, ratings, lists, announcements and its next wake-up. Every step can
 * be repeated, and the match is marked settled last, so looking twice, late or half-way does no harm.
 */
export async function look(upkeep: Upkeep, id: string): Promise<Current | undefined> {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const [stored] = await readMatches(upkeep.table, [id]);
    if (!stored) return undefined;
    if (!isDeployed(upkeep, stored.match)) {
      await postpone(upkeep.table, stored, upkeep.now() + RESPITE_MS);
      return undefined;
    }
    const current = await upToDate(upkeep, stored);
    const { filed, standing } = current;
    const now = upkeep.now();
    const wakeAt = wakeAfterReconciling(standing, now);

    if (isOwed(filed)) {
      if (!(await honour(upkeep, current))) continue;
    } else if (wakeAt === now || filed.wakeAt === null || filed.wakeAt > now) {
      return current;
    }
    if (await settle(upkeep.table, filed, wakeAt)) await wakeSoon(upkeep, id, wakeAt);
    return current;
  }
  throw new Error(`Match ${id} would not keep still`);
}
