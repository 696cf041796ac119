import { nameOf } from '../../../shared/match/names.ts';
import { remindersOf, withReminded } from '../../../shared/match/reminders.ts';
import type { MatchState } from '../../../shared/match/state.ts';
import { APPLICATION } from '../../platform/auth/accounts.ts';
import type { WorkContext } from '../../platform/feature.ts';
import { wakeSoon } from '../../platform/work/wake.ts';
import { announceInMatch, change, type LoadedMatch, matchKey, rereadMatch } from '../matches/index.ts';

const seatsDue = (current: MatchState, now: number): number[] =>
  remindersOf(current).flatMap(({ seat, at }) => (at <= now ? [seat] : []));

/** A reminder is noted in the match before it is sent, so however many workers wake for it, one sends it. */
export async function remind(context: WorkContext, loaded: LoadedMatch): Promise<void> {
  let seats = seatsDue(loaded.current, context.now());
  if (seats.length === 0) return;
  const { stored } = await change(context, await rereadMatch(context.table, loaded.stored), (current, { now }) => {
    seats = seatsDue(current, now);
    return seats.length > 0 ? withReminded(current.match, seats) : undefined;
  });
  const { match } = stored;
  for (const seat of seats) {
    await announceInMatch(context, stored, {
      id: `${match.id}_reminder${match.version}_${seat}`,
      to: [match.seats[seat]?.player ?? APPLICATION, APPLICATION],
      type: 'game.reminder',
      message: `${nameOf(match, seat)} is to move, and is running out of time`,
    });
  }
  // The stream skips a write that leaves the version alone.
  if (seats.length > 0) await wakeSoon(context, matchKey(match.id), stored.wakeAt);
}
