import { accountFrom } from '../../platform/auth/accounts.ts';
import type { StoreContext } from '../../platform/feature.ts';
import type { Item } from '../../platform/store/item.ts';
import { postpone, RETRY_DELAY_MS } from '../../platform/store/wake-ups.ts';
import { followChange } from './changes.ts';
import { continueDeletion } from './deletion.ts';

/** Goes on with a player's deletion, or with following a change to them. */
export async function reconcilePlayer(context: StoreContext, item: Item): Promise<void> {
  const player = accountFrom(item);
  const isChanged = player.change !== undefined && player.change.wakeAt <= context.now();
  const work = { here: isChanged ? followChange : undefined, leaving: continueDeletion, gone: undefined };
  const progress = await work[player.presence]?.(context, player);
  if (progress === 'blocked') await postpone(context.table, item, context.now() + RETRY_DELAY_MS);
}
