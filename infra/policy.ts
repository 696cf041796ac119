import type { Settings } from '../functions/platform/runtime.ts';

/** The settings that are the operator's to choose, in both hosts. */
export interface Policy {
  /** Who may create players: anyone, or only the admin key. */
  readonly signup?: 'open' | 'closed';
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

export function policySettings({ signup = 'closed', heavyTools = 'open', requestsPerMinute }: Policy): Settings {
  if (requestsPerMinute !== undefined && !(Number.isInteger(requestsPerMinute) && requestsPerMinute > 0)) {
    throw new Error(`requestsPerMinute must be a whole number above 0, not "${requestsPerMinute}"`);
  }
  return {
    SIGNUP: oneOf('signup', signup, ['open', 'closed']),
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
