import { faultInName } from '../../../shared/match/names.ts';
import { type Account, isPresent, newAccount, readAccounts } from '../../platform/auth/accounts.ts';
import { Problem } from '../../platform/http/problem.ts';
import { newId } from '../../platform/secrets.ts';
import type { Table } from '../../platform/store/table.ts';
import { claimExternalId, holderOf, releaseExternalId } from './external-ids.ts';
import { newPlayer } from './schemas.ts';

export const isValidName = (name: string): boolean => newPlayer.safeParse({ name }).success && !faultInName(name);

export function checkName(name: string): void {
  const fault = faultInName(name);
  if (fault) throw new Problem('invalid-request', `name: ${fault}`);
}

/** Only a new player's name is checked, so a repeated external id finds its player whatever they are called. */
export function unwritten(id: string, name: string, externalId: string | null): Account {
  checkName(name);
  return { ...newAccount(id, name), externalId };
}

/**
 * The player who has an external id, or else a new one for the caller to write. The id is claimed first and the player
 * written second, so a repeat finishes what a failed request began. `admit` may refuse a new player, and is shown the
 * deleted one who still holds the id, if any.
 */
export async function accountFor(
  table: Table,
  name: string,
  externalId: string,
  admit?: (deleted?: Account) => void,
): Promise<Account> {
  for (;;) {
    const holder = await holderOf(table, externalId);
    const [account] = await readAccounts(table, holder === undefined ? [] : [holder]);
    if (isPresent(account)) return account;
    admit?.(account);
    if (holder === undefined) {
      const created = unwritten(newId(), name, externalId);
      if (await claimExternalId(table, externalId, created.id)) return created;
    } else if (account === undefined) {
      return unwritten(holder, name, externalId);
    } else {
      await releaseExternalId(table, externalId, holder);
    }
  }
}
