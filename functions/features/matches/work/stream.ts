import { botTask } from '../../../../shared/match/bots.ts';
import type { Change, WorkContext } from '../../../platform/feature.ts';
import { contain } from '../../../platform/store/errors.ts';
import { wakeTimeIn } from '../../../platform/store/wake-ups.ts';
import { wakeSoon } from '../../../platform/work/wake.ts';
import { upToDate } from '../store/changes.ts';
import { hasEnded, isPending, isPushed, matchFrom, rereadMatch, type StoredMatch } from '../store/matches.ts';
import type { Accounts } from '../store/players.ts';
import { announceChange, readAudience } from './announce.ts';
import { reconcile } from './reconcile.ts';

/** Enough to keep the network busy, and few enough that a small function's calls are not timed out by its own work. */
const MATCHES_AT_ONCE = 10;

interface MatchChange extends Change {
  readonly stored: StoredMatch;
}

const isHandedOver = ({ item, before }: Change): boolean =>
  before !== undefined && item.version === before.version && isPushed(before) && !isPushed(item);

/** The changes that players can see, for each match. Bookkeeping leaves the version alone, so it cannot feed the stream. */
function byMatch(context: WorkContext, changes: readonly Change[]): MatchChange[][] {
  const groups = new Map<string, MatchChange[]>();
  for (const change of changes.filter((each) => each.item.version !== each.before?.version || isHandedOver(each))) {
    const { item } = change;
    try {
      groups.set(item.pk, [...(groups.get(item.pk) ?? []), { ...change, stored: matchFrom(item) }]);
    } catch (error) {
      contain(context, item, error);
    }
  }
  return [...groups.values()];
}

const hasMilestone = ({ stored }: MatchChange): boolean => isPending(stored);

/** A milestone is followed up from the match as it is now, so the last does for all. */
function withOneMilestone(changes: readonly MatchChange[]): MatchChange[] {
  const last = changes.findLast(hasMilestone);
  return changes.filter((change) => change === last || !hasMilestone(change));
}

/** An ending is announced only as a milestone, and so only once it is rated. */
async function announceOrdinary(context: WorkContext, stored: StoredMatch, accounts: Accounts): Promise<void> {
  if (!hasEnded(stored.match)) await announceChange(context, { stored }, accounts);
}

async function followMilestone(context: WorkContext, change: MatchChange): Promise<void> {
  const { item, stored } = change;
  const latest = await upToDate(context, await rereadMatch(context.table, stored));
  const { stored: found, current } = await reconcile(context, latest);
  if (isPending(found)) return;
  // Somebody else settled it. They may have stopped short of queueing a bot's wake-up, or not have seen this change, or
  // have taken it for pushed. If this change overtook them, its wake-up is still the milestone's, too late for a bot.
  await wakeSoon(context, item, botTask(current) ? context.now() : found.wakeAt);
  if (found.settled >= stored.match.version && !isHandedOver(change)) return;
  await announceOrdinary(context, stored, await readAudience(context, [stored.match]));
}

/** A new name adds nothing to the log, so its event would only tell the last change again. */
const isRenaming = ({ before, stored: { match } }: MatchChange): boolean =>
  match.movedVersion < match.version && before !== undefined && matchFrom(before).match.log.length === match.log.length;

async function followOrdinary(context: WorkContext, change: MatchChange, accounts: Accounts): Promise<void> {
  const { item, before, stored } = change;
  const { wakeAt } = stored;
  const isDue = wakeAt !== null && wakeAt <= context.now();
  if (!item.woken && (isDue || wakeAt !== wakeTimeIn(before))) await wakeSoon(context, item, wakeAt);
  if (isHandedOver(change) || !isRenaming(change)) await announceOrdinary(context, stored, accounts);
}

export async function followChanges(context: WorkContext, changes: readonly Change[]): Promise<void> {
  const matches = byMatch(context, changes).map(withOneMilestone);
  const ordinary = matches.flat().filter((change) => !hasMilestone(change));
  const accounts = await readAudience(
    context,
    ordinary.map(({ stored }) => stored.match),
  );

  async function followInOrder(group: readonly MatchChange[]): Promise<void> {
    for (const change of group) {
      await change.attempt(() =>
        hasMilestone(change) ? followMilestone(context, change) : followOrdinary(context, change, accounts),
      );
    }
  }
  // Somebody is waiting for each push, so those go ahead of lists and ratings.
  matches.sort((one, other) => Number(one.some(hasMilestone)) - Number(other.some(hasMilestone)));
  await Promise.all(matches.map((group) => context.limit('matches', MATCHES_AT_ONCE, () => followInOrder(group))));
}
