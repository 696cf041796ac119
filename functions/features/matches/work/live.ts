// The stream takes a fifth of a second or more, which in a live game would come off the next player's clock. So whoever
// writes a live move also pushes it, and wakes a bot. The write is marked to say so, and if nothing else is to follow, the
// stream function is not called at all. Milestones, and changes that nobody asked for, are always left to the stream.
import { botTask } from '../../../../shared/match/bots.ts';
import { isLive } from '../../../../shared/match/clock.ts';
import { outlasts } from '../../../platform/deadline.ts';
import type { StoreContext } from '../../../platform/feature.ts';
import { load } from '../../../platform/loader.ts';
import { describeError } from '../../../platform/log.ts';
import { TABLE } from '../../../platform/store/layout.ts';
import { HORIZON_MS, type ReconcileJob } from '../../../platform/work/wake.ts';
import { hooksOf } from '../followers.ts';
import { audienceOf } from '../store/audience.ts';
import { change, type Decide, type Marks } from '../store/changes.ts';
import { isPending, isPushed, type LoadedMatch, markUnpushed, matchKey, type StoredMatch } from '../store/matches.ts';
import { type Accounts, readPlayers } from '../store/players.ts';
import { pushChange } from './announce.ts';

/** The longest that a move's answer waits for its pushes. */
const PATIENCE_MS = 2000;

const report = (context: StoreContext, error: unknown): undefined =>
  void context.log('error', { task: 'push', error: describeError(error) });

async function marksFor(context: StoreContext, accounts: Accounts): Promise<Marks> {
  const tests = await hooksOf(context, 'hearsAnnouncements');
  const isAnnounced = [...accounts.values()].some((account) => tests.some((hears) => hears(account)));
  return ({ stored, current }, before) => {
    const { match, wakeAt } = stored;
    if (match.milestone > before.match.version) return {};
    const needsTimer = wakeAt !== before.wakeAt && wakeAt !== null && wakeAt <= context.now() + HORIZON_MS;
    const woken = botTask(current) && 1;
    const needsStream = isAnnounced || isPending(stored) || (needsTimer && !woken);
    return { pushed: match.version, woken, [TABLE.unstreamed]: needsStream ? undefined : 1 };
  };
}

export const queue = (): Promise<typeof import('../../../platform/work/queue.ts')> =>
  import('../../../platform/work/queue.ts');

async function wakeBot(context: StoreContext, { current }: LoadedMatch): Promise<void> {
  if (!botTask(current)) return;
  const { enqueue } = await load(queue);
  await enqueue<ReconcileJob>(context, { type: 'reconcile', ...matchKey(current.match.id) });
}

async function pushOrHandOver(context: StoreContext, loaded: LoadedMatch, accounts: Accounts): Promise<void> {
  const reached = Promise.all([pushChange(context, loaded, accounts), wakeBot(context, loaded)]).then(
    ([isEveryoneReached]) => isEveryoneReached,
    (error) => report(context, error),
  );
  if ((await outlasts(reached, PATIENCE_MS)) || !(await reached)) await markUnpushed(context.table, loaded.stored);
}

/** `change`, and in a live match all that cannot wait. A repeated request pushes again, in case the first stopped short. */
export async function changeAndPush(
  context: StoreContext,
  { stored, accounts: known }: { stored: StoredMatch; accounts?: Accounts },
  decide: Decide,
): Promise<LoadedMatch> {
  const { match } = stored;
  const isUnderWay = isLive(match) && match.seats.every(({ joined }) => joined);
  const read = () => readPlayers(context, audienceOf(match)).catch((error) => report(context, error));
  const accounts = isUnderWay ? (known ?? (await read())) : undefined;
  if (!accounts) return change(context, stored, decide);
  const loaded = await change(context, stored, decide, await marksFor(context, accounts));
  if (isPushed(loaded.stored.attributes)) {
    await pushOrHandOver(context, loaded, accounts).catch((error) => report(context, error));
  }
  return loaded;
}
