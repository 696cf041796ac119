import { type Account, accountFrom, accountKey, updateAccount } from '../../platform/auth/accounts.ts';
import type { StoreContext } from '../../platform/feature.ts';
import { loadAll } from '../../platform/loader.ts';
import { contain } from '../../platform/store/errors.ts';
import type { Item } from '../../platform/store/item.ts';
import { postpone, RETRY_DELAY_MS } from '../../platform/store/wake-ups.ts';
import { releaseExternalId } from './external-ids.ts';

/** How long a request or a job works at a deletion. A leaving player is always due, so the sweep goes on with it. */
const TURN_MS = 10_000;

/** Has each feature remove what it holds of a leaving player. One that meets an unreadable item holds up no other. */
export async function continueDeletion(
  context: StoreContext,
  player: Account,
): Promise<'done' | 'unfinished' | 'blocked'> {
  const { features, table, now } = context;
  const until = now() + TURN_MS;
  let isBlocked = false;
  for (const remove of await loadAll(features.map(({ onPlayerDeleted }) => onPlayerDeleted))) {
    await remove(context, player, until).catch((error) => {
      contain(context, accountKey(player.id), error);
      isBlocked = true;
    });
    if (now() > until) return 'unfinished';
  }
  if (player.externalId !== null) await releaseExternalId(table, player.externalId, player.id);
  if (isBlocked) return 'blocked';
  await updateAccount(table, player, (account) => ({ ...account, externalId: null, presence: 'gone' }));
  return 'done';
}

export async function resumeDeletion(context: StoreContext, item: Item): Promise<void> {
  const player = accountFrom(item);
  if (player.presence !== 'leaving' || (await continueDeletion(context, player)) !== 'blocked') return;
  await postpone(context.table, item, context.now() + RETRY_DELAY_MS);
}
