// A change is written on the account together with a wake-up, and the features then follow it. One who follows an older
// change may still be at work, and write what is stale. So the wake-up stays until the features have followed the change
// once more, at a time when every such worker must have stopped.
import { aged, UNRATED } from '../../../shared/match/rating.ts';
import { type Account, isPresent, ratingIn, readAccounts, updateAccount } from '../../platform/auth/accounts.ts';
import { noSuchPlayer } from '../../platform/auth/caller.ts';
import type { StoreContext } from '../../platform/feature.ts';
import { newId } from '../../platform/secrets.ts';
import { continueDeletion } from './deletion.ts';
import { type Progress, runHooks, TURN_MS } from './hooks.ts';
import type { PlayerChanges } from './schemas.ts';

/** Well over a turn, with the calls that were under way at its end. */
const QUIET_MS = 60_000;

/** A rating that is set keeps its count of games, and ages from now. */
function withRatings(player: Account, given: NonNullable<PlayerChanges['ratings']>, now: number): Account['ratings'] {
  const imported = Object.entries(given).map(([kind, { rating, deviation }]) => {
    const before = aged(ratingIn(player, kind) ?? UNRATED, now);
    return { ...before, kind, rating, deviation: deviation ?? before.deviation, playedAt: now };
  });
  return [...player.ratings.filter(({ kind }) => !Object.hasOwn(given, kind)), ...imported];
}

export async function changePlayer(context: StoreContext, player: Account, changes: PlayerChanges): Promise<Account> {
  const id = newId();
  const changed = await updateAccount(context.table, player, (account) => {
    if (account.change?.id === id) return undefined;
    if (!isPresent(account)) throw noSuchPlayer(player.id);
    const { name = account.name, suspended = account.suspended, ratings = {} } = changes;
    const now = context.now();
    const change = { id, madeAt: now, wakeAt: now };
    return { ...account, name, suspended, ratings: withRatings(account, ratings, now), change };
  });
  await followChange(context, changed);
  return changed;
}

/** Notes that the features have followed a player's change, unless there is a newer one. Gives the player as they are. */
async function markFollowed({ table }: StoreContext, player: Account, startedAt: number): Promise<Account> {
  const [latest = player] = await readAccounts(table, [player.id]);
  return updateAccount(table, latest, (account) => {
    const { change } = account;
    if (!change || change.id !== player.change?.id) return undefined;
    const wakeAt = change.madeAt + QUIET_MS;
    if (startedAt >= wakeAt) return { ...account, change: undefined };
    return change.wakeAt === wakeAt ? undefined : { ...account, change: { ...change, wakeAt } };
  });
}

/** Has each feature follow a player's change, and then any that overtook it. */
export async function followChange(context: StoreContext, changed: Account): Promise<Progress> {
  const startedAt = context.now();
  for (let player = changed; ; ) {
    const progress = await runHooks(context, 'onPlayerChanged', player, startedAt + TURN_MS);
    if (progress !== 'done') return progress;
    const latest = await markFollowed(context, player, startedAt);
    // A deletion that overtook the change may have been too early to remove what was just written.
    if (latest.presence !== 'here') return continueDeletion(context, latest);
    if (!latest.change || latest.change.id === player.change?.id) return progress;
    player = latest;
  }
}
