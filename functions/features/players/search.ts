import { accountFrom, isAdmin, isPresent, updateAccount } from '../../platform/auth/accounts.ts';
import { callerOf } from '../../platform/auth/caller.ts';
import { caseless, namesStarting } from '../../platform/auth/name-index.ts';
import type { ApiContext, StoreContext } from '../../platform/feature.ts';
import { Problem } from '../../platform/http/problem.ts';
import { handler } from '../../platform/http/route.ts';
import { readPage } from '../../platform/http/stored-page.ts';
import type { Item } from '../../platform/store/item.ts';
import { presentPlayer } from './present.ts';
import { type Player, playersQuery } from './schemas.ts';

export const listPlayers = handler({ query: playersQuery }, async (request, context: ApiContext) => {
  const caller = await callerOf(request, context);
  if (!isAdmin(caller)) throw new Problem('forbidden', 'Only the admin key may list players');
  const { name: start = '' } = request.query;

  function show(item: Item): Player | undefined {
    const player = accountFrom(item);
    const fits = isPresent(player) && caseless(player.name).startsWith(caseless(start));
    return fits ? presentPlayer(player, caller, context.now()) : undefined;
  }
  return readPage(context, { range: namesStarting(start), keyOf: (entry) => entry, show }, request.query);
});

/** Any write puts an account in the index. */
export async function indexName({ table }: StoreContext, item: Item): Promise<void> {
  await updateAccount(table, accountFrom(item), (account) =>
    account.name === '' || account.attributes.ix1s !== undefined ? undefined : account,
  );
}
