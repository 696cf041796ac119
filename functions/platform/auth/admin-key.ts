import { Problem, unauthenticated } from '../http/problem.ts';
import type { Credentials } from '../http/request.ts';
import type { Route } from '../http/route.ts';
import type { Runtime } from '../runtime.ts';
import { isSameSecret } from '../secrets.ts';

/** A rotated key takes effect within this time. */
const CACHE_MS = 5 * 60 * 1000;

async function fetchKey({ aws }: Runtime, secret: string): Promise<string | undefined> {
  const { GetSecretValueCommand, SecretsManagerClient } = await import('@aws-sdk/client-secrets-manager');
  const { SecretString } = await new SecretsManagerClient(aws).send(new GetSecretValueCommand({ SecretId: secret }));
  return SecretString;
}

/** The key is fetched, and its client loaded, only when a bearer token is not a player's. */
export function adminKeyCheck(runtime: Runtime): (token: string) => Promise<boolean> {
  let cached: { key: string | undefined; until: number } | undefined;
  return async (token) => {
    const secret = runtime.settings.ADMIN_KEY_SECRET;
    if (!secret) return false;
    if (!cached || runtime.now() > cached.until) {
      cached = { key: await fetchKey(runtime, secret), until: runtime.now() + CACHE_MS };
    }
    return cached.key ? isSameSecret(token, cached.key) : false;
  };
}

/** Refuses the heavy tools to all but the admin key, where the operator has asked for that. */
export function heavyToolsGuard(runtime: Runtime): (route: Route, credentials: Credentials) => Promise<void> {
  const isAdminKey = adminKeyCheck(runtime);
  const detail = 'This deployment keeps its heavy tools for the admin key';
  return async ({ heavy }, { token }) => {
    if (!heavy || runtime.settings.HEAVY_TOOLS !== 'admin') return;
    if (token === undefined) throw unauthenticated(detail);
    if (!(await isAdminKey(token))) throw new Problem('forbidden', detail);
  };
}
