// OpenID Connect Discovery 1.0: where the operator's provider keeps its keys and gives out its tokens.
import { Problem } from '../http/problem.ts';
import type { Runtime } from '../runtime.ts';

/** For each call to the provider. Signing in makes two at most. */
export const PROVIDER_DEADLINE_MS = 4000;
const CACHE_MS = 60 * 60 * 1000;

export interface Provider {
  /** As the provider itself writes it, with or without a last slash. */
  readonly issuer: string;
  readonly keysUrl: URL;
  readonly tokenUrl: URL | undefined;
}

const discovered = new Map<string, { provider: Promise<Provider>; until: number }>();

export const isLoopback = ({ hostname }: URL): boolean => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

const withoutSlash = (issuer: unknown): string => String(issuer).replace(/\/$/, '');

export function providerFailed(error: unknown): Problem {
  const cause = error instanceof Error ? error.message : String(error);
  return new Problem('busy', `The identity provider cannot be used just now: ${cause}`, {
    headers: { 'retry-after': '5' },
  });
}

/** Plain HTTP is only for a provider on this machine. */
function endpoint(name: string, address: unknown, issuer: string): URL {
  const url = typeof address === 'string' && URL.canParse(address) ? new URL(address) : undefined;
  if (url?.protocol === 'https:' || (url && isLoopback(url) && isLoopback(new URL(issuer)))) return url;
  throw new Error(`its ${name} is not an HTTPS address`);
}

async function fetchProvider(issuer: string): Promise<Provider> {
  const address = endpoint('issuer', `${withoutSlash(issuer)}/.well-known/openid-configuration`, issuer);
  const response = await fetch(address, { redirect: 'manual', signal: AbortSignal.timeout(PROVIDER_DEADLINE_MS) });
  if (response.status !== 200) throw new Error(`${address} answered ${response.status}`);
  const { issuer: own, jwks_uri, token_endpoint } = (await response.json()) as Record<string, unknown>;
  if (withoutSlash(own) !== withoutSlash(issuer))
    throw new Error(`its configuration names another issuer than ${issuer}`);
  return {
    issuer: String(own),
    keysUrl: endpoint('jwks_uri', jwks_uri, issuer),
    tokenUrl: token_endpoint === undefined ? undefined : endpoint('token_endpoint', token_endpoint, issuer),
  };
}

/** Callers who come together share one fetch, and a failure is not remembered. */
export function discover({ now }: Runtime, issuer: string): Promise<Provider> {
  const cached = discovered.get(issuer);
  if (cached && now() < cached.until) return cached.provider;
  const provider = fetchProvider(issuer).catch((error) => {
    discovered.delete(issuer);
    throw providerFailed(error);
  });
  discovered.set(issuer, { provider, until: now() + CACHE_MS });
  return provider;
}
