// To reconcile a match is to do whatever is pending on it: what follows its last milestone, and its next wake-up. Every
// step can be repeated, and the match is marked as settled last. So it does no harm to do this twice, late or half-way,
// and the stream, a job and the sweep need not agree on who does it.
import type { Match } from '../../../../shared/match/match.ts';
import { wakeAfterReconciling } from '../../../../shared/match/wake.ts';
import { isPresent } from '../../../platform/auth/accounts.ts';
import type { WorkContext } from '../../../platform/feature.ts';
import { contain } from '../../../platform/store/errors.ts';
import type { Item } from '../../../platform/store/item.ts';
import { RETRY_DELAY_MS } from '../../../platform/store/wake-ups.ts';
import { wakeSoon } from '../../../platform/work/wake.ts';
import { hooksOf } from '../followers.ts';
import { upToDate } from '../store/changes.ts';
import {
  isPending,
  type LoadedMatch,
  matchFrom,
  matchKey,
  postponeMatch,
  rereadMatch,
  settle,
} from '../store/matches.ts';
import { gameRowKey, listMatch } from '../store/rows.ts';
import { announceChange, readAudience } from './announce.ts';
import { leaveMatch } from './remove-player.ts';
import { renameInMatch, withName } from './rename-player.ts';

const namedIn = ({ seats }: Match): string[] => [
  ...new Set(seats.flatMap(({ player, name }) => (player !== null && name !== null ? [player] : []))),
];

/** Lets each feature follow the milestone. One that fails does not hold up the others. */
async function runFollowers(
  context: WorkContext,
  start: LoadedMatch,
): Promise<{ loaded: LoadedMatch; isDone: boolean }> {
  let [loaded, isDone] = [start, true];
  for (const follow of await hooksOf(context, 'onMilestone')) {
    try {
      loaded = await follow(context, loaded);
    } catch (error) {
      contain(context, matchKey(loaded.current.match.id), error);
      isDone = false;
    }
  }
  return { loaded, isDone };
}

/** Lists and announces a match. False if it held a deleted player or an old name, and has changed by losing them. */
async function publish(context: WorkContext, loaded: LoadedMatch): Promise<boolean> {
  const { table } = context;
  const { match } = loaded.current;
  // A deletion or a new name is written on the player, and then reads their list. Here it is the other way round.
  await Promise.all(namedIn(match).map((player) => listMatch(table, player, loaded.current)));
  const accounts = await readAudience(context, [match]);
  const deleted = namedIn(match).filter((player) => accounts.has(player) && !isPresent(accounts.get(player)));
  for (const player of deleted) {
    await leaveMatch(context, player, match.id);
    await table.delete(gameRowKey(player, match));
  }
  const renamed = namedIn(match).filter((player) => withName(match, accounts.get(player)));
  for (const player of renamed) await renameInMatch(table, player, match.id);
  const isUnchanged = deleted.length + renamed.length === 0;
  if (isUnchanged) await announceChange(context, loaded, accounts);
  return isUnchanged;
}

async function scheduleNext(context: WorkContext, { stored, current }: LoadedMatch): Promise<void> {
  const now = context.now();
  const wakeAt = wakeAfterReconciling(current, now);
  const isWakeUpRight = wakeAt === now || stored.wakeAt === null || stored.wakeAt > now;
  if (isWakeUpRight && !isPending(stored)) return;
  await settle(context.table, stored, wakeAt);
  // Even if another write got in first, since the stream skips one that leaves the version alone.
  await wakeSoon(context, matchKey(current.match.id), wakeAt);
}

/** Gives the match as it was before it was marked as settled. */
export async function reconcile(context: WorkContext, start: LoadedMatch): Promise<LoadedMatch> {
  const { loaded, isDone } = isPending(start.stored)
    ? await runFollowers(context, start)
    : { loaded: start, isDone: true };
  const { stored } = loaded;
  // While a follower keeps failing, the match is tried again each hour, but published only once for each version.
  const isPublished = !isPending(stored) || stored.attributes.published === stored.match.version;
  if (!isPublished && !(await publish(context, loaded))) {
    return reconcile(context, await upToDate(context, await rereadMatch(context.table, stored)));
  }
  if (isDone) await scheduleNext(context, loaded);
  else await postponeMatch(context.table, stored, context.now() + RETRY_DELAY_MS, { published: stored.match.version });
  return loaded;
}

/** The job for a match whose wake-up has come. */
export async function wakeMatch(context: WorkContext, item: Item): Promise<void> {
  const loaded = await upToDate(context, matchFrom(item));
  const isLeftToStream = isPending(loaded.stored) && context.now() < (loaded.stored.wakeAt ?? 0);
  const reconciled = isLeftToStream ? loaded : await reconcile(context, loaded);
  for (const hook of await hooksOf(context, 'onWakeUp')) await hook(context, reconciled);
}
