import { isLoopback } from '../functions/platform/auth/provider.ts';
import type { Settings } from '../functions/platform/runtime.ts';

/** The settings that are the operator's to choose, in both hosts. */
export interface Policy {
  /** Who may create players: anyone, only the admin key, or also whoever signs in through the `oidc` provider. */
  readonly signup?: 'open' | 'closed' | 'oidc';
  /** The OpenID Connect provider whose ID tokens sign players in, and this application's id there. */
  readonly oidc?: { readonly issuer: string; readonly clientId: string };
  /** Who may use replays, analyses, the word finder and word lists. Default: `open`. */
  readonly heavyTools?: 'open' | 'admin';
  /** How many requests a player may make in a minute. */
  readonly requestsPerMinute?: number;
  /** The origins whose pages may call the API, such as `https://club.example`, or `*`. */
  readonly origins?: readonly string[];
}

function oneOf(name: string, value: string, allowed: readonly string[]): string {
  if (allowed.includes(value)) return value;
  throw new Error(`${name} must be ${allowed.join(' or ')}, not "${value}"`);
}

type Host = 'aws' | 'local';

function isIssuer(text: string, host: Host): boolean {
  // The address of a user pool in the same CDK app is not known until it is deployed.
  if (host === 'aws' && /^\$\{Token\[/.test(text)) return true;
  if (/[?#\s]/.test(text)) return false;
  if (text.startsWith('https://')) return URL.canParse(text.replace(/\$\{Token\[.*?\]\}/g, 'later'));
  return host === 'local' && text.startsWith('http://') && URL.canParse(text) && isLoopback(new URL(text));
}

function providerSettings({ signup, oidc }: Policy, host: Host): Settings {
  if (!oidc && signup !== 'oidc') return {};
  const how = host === 'aws' ? 'oidc: { issuer, clientId }' : '--oidc-issuer and --oidc-client-id';
  if (!oidc?.issuer || !oidc.clientId)
    throw new Error(`Signing in through a provider needs its issuer and a client id: give ${how}`);
  if (isIssuer(oidc.issuer, host)) return { OIDC_ISSUER: oidc.issuer, OIDC_CLIENT_ID: oidc.clientId };
  const allowed = host === 'aws' ? 'an https address' : 'an https or loopback address';
  throw new Error(`The oidc issuer must be ${allowed} with no query, not "${oidc.issuer}"`);
}

/** @internal Left out of the package's types, which would otherwise need those of the AWS SDK. */
export function policySettings(policy: Policy, host: Host = 'aws'): Settings {
  const { signup = 'closed', heavyTools = 'open', requestsPerMinute } = policy;
  if (requestsPerMinute !== undefined && !(Number.isInteger(requestsPerMinute) && requestsPerMinute > 0)) {
    throw new Error(`requestsPerMinute must be a whole number above 0, not "${requestsPerMinute}"`);
  }
  return {
    SIGNUP: oneOf('signup', signup, ['open', 'closed', 'oidc']),
    ...providerSettings(policy, host),
    HEAVY_TOOLS: oneOf('heavyTools', heavyTools, ['open', 'admin']),
    REQUESTS_PER_MINUTE: requestsPerMinute?.toString(),
  };
}

/** Origins as a browser sends them, so that a trailing slash does no harm. */
export const originsOf = ({ origins = [] }: Policy): string[] =>
  origins.map((origin) => {
    if (origin === '*') return origin;
    if (/^https?:\/\//i.test(origin) && URL.canParse(origin)) return new URL(origin).origin;
    throw new Error(`An origin is "*" or an address such as https://club.example, not "${origin}"`);
  });
