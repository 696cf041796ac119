import { type Account, accountFrom, accountKey } from '../../../platform/auth/accounts.ts';
import type { StoreContext } from '../../../platform/feature.ts';
import { contain } from '../../../platform/store/errors.ts';

/** By id. */
export type Accounts = ReadonlyMap<string, Account>;

/** Reads accounts for work that can do without some of them. One that cannot be read is left out. */
export async function readPlayers(context: StoreContext, ids: readonly string[]): Promise<Accounts> {
  const accounts = new Map<string, Account>();
  const items = await context.table.get([...new Set(ids)].map(accountKey));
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
