// A player's tokens are all on their account, so checking any of them takes no further read.
import { derivedId, hashOf, isSameSecret } from '../secrets.ts';
import { type Account, isPresent, type Session } from './accounts.ts';

export function holdsToken(account: Account | undefined, token: string): boolean {
  if (!isPresent(account)) return false;
  const hash = hashOf(token);
  return [account, ...(account.sessions ?? [])].some(({ tokenHash }) => isSameSecret(hash, tokenHash ?? ''));
}

/** Oldest first. The token from signing up, or from the last renewal, leads them until it is ended. */
export function sessionsOf({ secret, tokenHash, tokenIssuedAt, sessions = [] }: Account): Session[] {
  if (tokenHash === null) return [...sessions];
  return [{ id: derivedId(secret, tokenHash), tokenHash, createdAt: tokenIssuedAt }, ...sessions];
}

/** Undefined for the admin key. */
export const sessionWith = (account: Account, token = ''): Session | undefined =>
  sessionsOf(account).find(({ tokenHash }) => tokenHash === hashOf(token));
