// A player's sockets are kept on their account, which the stream reads anyway.
import { type Account, updateAccount } from '../../platform/auth/accounts.ts';
import type { StoreContext } from '../../platform/feature.ts';
import type { Table } from '../../platform/store/table.ts';

/** API Gateway closes every connection after two hours, and does not always say so. */
export const CONNECTION_MS = 2 * 60 * 60 * 1000;

export interface Socket {
  readonly id: string;
  readonly openedAt: number;
  /** Its account's, when it was opened. By default 0. */
  readonly tokenVersion?: number;
}

export const isOpen = ({ openedAt }: Socket, now: number): boolean => now < openedAt + CONNECTION_MS;

/** A socket hears nothing more once the token that opened it has been replaced. */
export const isAuthorised = ({ tokenVersion = 0 }: Socket, account: Account): boolean =>
  tokenVersion === account.tokenVersion;

type Owner = Account & { readonly sockets?: readonly Socket[] };

export const socketsOf = (owner: Owner, now: number): Socket[] =>
  (owner.sockets ?? []).filter((socket) => isOpen(socket, now) && isAuthorised(socket, owner));

/** `change` gives undefined for nothing to do. */
export async function updateSockets(
  table: Table,
  owner: Account,
  change: (account: Owner) => readonly Socket[] | undefined,
): Promise<void> {
  await updateAccount<Owner>(table, owner, (account) => {
    const sockets = change(account);
    return sockets && { ...account, sockets };
  });
}

export const without = <Each extends Socket>(sockets: readonly Each[], ids: readonly string[]): Each[] | undefined =>
  sockets.some(({ id }) => ids.includes(id)) ? sockets.filter(({ id }) => !ids.includes(id)) : undefined;

export const forgetSockets = (table: Table, owner: Account, ids: readonly string[]): Promise<void> =>
  updateSockets(table, owner, ({ sockets = [] }) => without(sockets, ids));

export const removeSockets = ({ table }: StoreContext, player: Account): Promise<void> =>
  updateSockets(table, player, ({ sockets }) => (sockets?.length ? [] : undefined));
