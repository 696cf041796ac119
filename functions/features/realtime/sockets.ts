// A player's sockets are kept on their account, which the stream reads anyway.
import { type Account, isAdmin, updateAccount } from '../../platform/auth/accounts.ts';
import type { StoreContext } from '../../platform/feature.ts';
import type { Table } from '../../platform/store/table.ts';

/** API Gateway closes every connection after two hours, and does not always say so. */
export const CONNECTION_MS = 2 * 60 * 60 * 1000;

/** Stands for the session of a socket that the admin key opened, which only a renewal of the player's token ends. */
export const BY_ADMIN = 'admin';

/** The token that a socket was opened with. */
export interface Opener {
  /** Its account's, at the time. By default 0. */
  readonly tokenVersion?: number;
  /** By default, that of the sign-up token. */
  readonly session?: string;
}

export interface Socket extends Opener {
  readonly id: string;
  readonly openedAt: number;
}

export const isOpen = ({ openedAt }: Socket, now: number): boolean => now < openedAt + CONNECTION_MS;

/** A socket hears nothing more once the token that opened it has been ended or replaced. */
export function isAuthorised({ tokenVersion = 0, session }: Opener, account: Account): boolean {
  if (tokenVersion !== account.tokenVersion) return false;
  if (session === undefined) return account.tokenHash !== null || isAdmin(account);
  return session === BY_ADMIN || (account.sessions ?? []).some(({ id }) => id === session);
}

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
