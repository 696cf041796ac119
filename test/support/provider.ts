import { OAuth2Server } from 'oauth2-mock-server';

export const CLIENT_ID = 'club-site';

/** An OpenID Connect provider on loopback, with one key. */
export async function startProvider({ algorithm = 'ES256', trailingSlash = false } = {}) {
  const server = new OAuth2Server(undefined, undefined, { shouldIssuerUrlBeSuffixedWithATralingSlash: trailingSlash });
  await server.issuer.keys.generate(algorithm);
  await server.start(0, '127.0.0.1');
  server.issuer.url = server.issuer.url.replace('localhost', '127.0.0.1');
  const oidc = { issuer: server.issuer.url, clientId: CLIENT_ID };
  return { server, oidc, close: () => server.listening && server.stop() };
}
