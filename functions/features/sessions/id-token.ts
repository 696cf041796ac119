import { createRemoteJWKSet, errors, type JWTPayload, type JWTVerifyGetKey, jwtVerify } from 'jose';
import { discover, PROVIDER_DEADLINE_MS, type Provider, providerFailed } from '../../platform/auth/provider.ts';
import { type Problem, unauthenticated } from '../../platform/http/problem.ts';
import type { Runtime } from '../../platform/runtime.ts';

/** Only those with a public key: a published key must never pass for a shared secret. */
const ALGORITHMS = ['RS', 'PS', 'ES']
  .flatMap((family) => [256, 384, 512].map((bits) => family + bits))
  .concat('EdDSA', 'Ed25519');

/** A key that the provider has withdrawn is trusted for this long at most. */
const KEYS_CACHE_MS = 10 * 60 * 1000;
/** A token with an unknown key has the keys fetched again, but no more often than this. */
const KEYS_COOLDOWN_MS = 5000;
const CLOCK_SKEW_SECONDS = 5;
/** OpenID Connect Core, section 2. */
const LONGEST_SUBJECT = 255;

/** Google documents a second spelling of its issuer. */
const ALIASES = new Map([['https://accounts.google.com', 'accounts.google.com']]);

const keySets = new WeakMap<Provider, JWTVerifyGetKey>();

const refused = (reason: string): Problem => unauthenticated(`The ID token is not valid: ${reason}`);

/** A key that is not found is the token's fault. Any other failure here is the provider's. */
function keysOf(provider: Provider): JWTVerifyGetKey {
  const options = {
    timeoutDuration: PROVIDER_DEADLINE_MS,
    cacheMaxAge: KEYS_CACHE_MS,
    cooldownDuration: KEYS_COOLDOWN_MS,
  };
  const keys = keySets.get(provider) ?? createRemoteJWKSet(provider.keysUrl, options);
  keySets.set(provider, keys);
  return async (header, token) => {
    try {
      return await keys(header, token);
    } catch (error) {
      const isTokens = error instanceof errors.JWKSNoMatchingKey || error instanceof errors.JWKSMultipleMatchingKeys;
      throw isTokens ? error : providerFailed(error);
    }
  };
}

/** Checks an ID token as OpenID Connect Core does in section 3.1.3.7, and says whose it is. */
export async function verifyIdToken(
  runtime: Runtime,
  idToken: string,
): Promise<{ externalId: string; claims: JWTPayload }> {
  const { OIDC_ISSUER, OIDC_CLIENT_ID: clientId } = runtime.settings;
  if (!OIDC_ISSUER || !clientId)
    throw unauthenticated('This deployment has no identity provider, so takes no ID token');
  const provider = await discover(runtime, OIDC_ISSUER);
  const { payload: claims } = await jwtVerify(idToken, keysOf(provider), {
    algorithms: ALGORITHMS,
    issuer: [provider.issuer, ALIASES.get(provider.issuer) ?? provider.issuer],
    audience: clientId,
    requiredClaims: ['exp'],
    currentDate: new Date(runtime.now()),
    clockTolerance: CLOCK_SKEW_SECONDS,
  }).catch((error) => {
    if (error instanceof errors.JWTExpired) throw refused('it has expired');
    throw error instanceof errors.JOSEError ? refused(error.message) : error;
  });

  const { sub, aud, azp = clientId } = claims;
  if (typeof sub !== 'string' || sub === '' || sub.length > LONGEST_SUBJECT) throw refused('it names no subject');
  // With this client as its only audience, another may have asked for it, as a phone's app does at Google.
  if (Array.isArray(aud) && aud.length > 1 && azp !== clientId) throw refused('it was issued to another client');
  return { externalId: `${provider.issuer}#${sub}`, claims };
}
