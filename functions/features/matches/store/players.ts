import { type Account, accountFrom, accountKey } from '../../../platform/auth/accounts.ts';
import type { StoreContext } from '../../../platform/feature.ts';
import { contain } from '../../../platform/store/errors.ts';
import type { Item } from '../../../platform/store/item.ts';

/** By id. */
export type Accounts = ReadonlyMap<string, Account>;

/** For work that can do without some of them. One that cannot be read is left out. */
export function accountsIn(context: StoreContext, items: readonly (Item | undefined)[]): Accounts {
  const accounts = new Map<string, Account>();
  for (const item of items.filter((found) => found !== undefined)) {
    try {
      const account = accountFrom(item);
      accounts.set(account.id, account);
    } catch (error) {
      contain(context, item, error);
    }
  }
  return accounts;
}

export const readPlayers = async (context: StoreContext, ids: readonly string[]): Promise<Accounts> =>
  accountsIn(context, await context.table.get([...new Set(ids)].map(accountKey)));
