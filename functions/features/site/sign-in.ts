import { html } from 'hono/html';
import { discover } from '../../platform/auth/provider.ts';
import { Problem } from '../../platform/http/problem.ts';
import { pageHandler } from './layout.ts';

/** The provider sends its visitors back here. No other page may call it, or waits for it. */
export const signInPage = pageHandler(async (_, context) => {
  const { OIDC_ISSUER, OIDC_CLIENT_ID } = context.settings;
  if (!OIDC_ISSUER) throw new Problem('not-found', 'This deployment has no identity provider');
  const { issuer, tokenUrl } = await discover(context, OIDC_ISSUER);
  return {
    path: '/sign-in',
    title: 'Sign in',
    script: 'sign-in.js',
    connectsTo: [issuer, tokenUrl?.href],
    body: html`
      <div class="column" id="sign-in" data-issuer="${issuer}" data-client-id="${OIDC_CLIENT_ID}">
        <h1>Signing you in…</h1>
        <noscript><p class="fault">Signing in needs JavaScript.</p></noscript>
      </div>`,
  };
});
