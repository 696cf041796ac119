import { type Account, isPresent, updateAccount } from '../../platform/auth/accounts.ts';
import type { StoreContext } from '../../platform/feature.ts';
import { releaseExternalId } from './external-ids.ts';
import { type Progress, runHooks, TURN_MS } from './hooks.ts';

const ERASED = { name: '', tokenHash: null, sessions: undefined, change: undefined };

export const beginDeletion = ({ table }: StoreContext, player: Account): Promise<Account> =>
  updateAccount(table, player, (account) =>
    isPresent(account) ? { ...account, ...ERASED, presence: 'leaving' } : undefined,
  );

/** Has each feature remove what it holds of a leaving player. */
export async function continueDeletion(context: StoreContext, player: Account): Promise<Progress> {
  const { table, now } = context;
  const progress = await runHooks(context, 'onPlayerDeleted', player, now() + TURN_MS);
  if (progress === 'unfinished') return progress;
  // A suspended player's external id still leads to what is left of them, so they cannot come back as somebody new.
  if (player.externalId !== null && !player.suspended) await releaseExternalId(table, player.externalId, player.id);
  if (progress === 'blocked') return progress;
  await updateAccount(table, player, (account) => ({ ...account, externalId: null, presence: 'gone' }));
  return progress;
}
