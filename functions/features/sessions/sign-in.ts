import type { JWTPayload } from 'jose';
import { LIMITS } from '../../../shared/limits.ts';
import type { Account } from '../../platform/auth/accounts.ts';
import type { ApiContext } from '../../platform/feature.ts';
import { Problem } from '../../platform/http/problem.ts';
import { accountFor, isValidName } from '../players/index.ts';
import { verifyIdToken } from './id-token.ts';

/** Some providers fill either claim with the email address, which is not for other players to see. */
const looksLikeEmail = (name: string): boolean => /\S@\S/.test(name);

/** It does not end on half a character. */
const shortened = (name: string): string =>
  name
    .trim()
    .slice(0, LIMITS.nameLength)
    .replace(/\p{Cs}$/u, '');

const nameIn = ({ name, preferred_username }: JWTPayload): string =>
  [name, preferred_username]
    .flatMap((claim) => (typeof claim === 'string' && !looksLikeEmail(claim) ? [shortened(claim)] : []))
    .find(isValidName) ?? 'Player';

/** The player of an ID token. A new one is yet to be written. */
export async function playerOfIdToken(context: ApiContext, idToken: string): Promise<Account> {
  const { externalId, claims } = await verifyIdToken(context, idToken);
  return accountFor(context.table, nameIn(claims), externalId, (deleted) => {
    if (deleted?.suspended) {
      throw new Problem(
        'suspended',
        'Your player was suspended when you deleted it. Only the admin can let you back in',
      );
    }
    if (context.settings.SIGNUP !== 'open' && context.settings.SIGNUP !== 'oidc') {
      throw new Problem('forbidden', `Sign-up is closed, and the admin has created no player for ${externalId}`);
    }
  });
}
