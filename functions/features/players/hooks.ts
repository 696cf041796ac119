import { type Account, accountKey } from '../../platform/auth/accounts.ts';
import type { StoreContext } from '../../platform/feature.ts';
import { loadAll } from '../../platform/loader.ts';
import { contain } from '../../platform/store/errors.ts';

/** How long a request or a job works at a player. They stay due meanwhile, so the sweep goes on with what is left. */
export const TURN_MS = 10_000;

export type Progress = 'done' | 'unfinished' | 'blocked';

/** Runs one hook of each feature on a player. One that meets an unreadable item holds up no other. */
export async function runHooks(
  context: StoreContext,
  name: 'onPlayerChanged' | 'onPlayerDeleted',
  player: Account,
  until: number,
): Promise<Progress> {
  let isBlocked = false;
  for (const hook of await loadAll(context.features.map((feature) => feature[name]))) {
    await hook(context, player, until).catch((error) => {
      contain(context, accountKey(player.id), error);
      isBlocked = true;
    });
    if (context.now() > until) return 'unfinished';
  }
  return isBlocked ? 'blocked' : 'done';
}
