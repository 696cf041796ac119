// The authorization code flow with PKCE, as a client that has no secret.
import * as oauth from 'oauth4webapi';
import { recall, remember } from '../store.ts';

const DEADLINE_MS = 15_000;

export interface Provider {
  readonly issuer: string;
  readonly clientId: string;
}

/** What this tab must still know when the provider sends it back. */
interface Departure {
  readonly verifier: string;
  readonly state: string;
  readonly nonce: string;
}

const redirectUri = (): string => location.origin + location.pathname;

/** The server allows plain HTTP only for a provider on its own machine. */
const optionsFor = ({ issuer }: Provider) => ({
  signal: AbortSignal.timeout(DEADLINE_MS),
  [oauth.allowInsecureRequests]: issuer.startsWith('http:'),
});

async function discover(provider: Provider): Promise<oauth.AuthorizationServer> {
  const issuer = new URL(provider.issuer);
  return oauth.processDiscoveryResponse(issuer, await oauth.discoveryRequest(issuer, optionsFor(provider)));
}

export const isAnswer = (query: URLSearchParams): boolean => query.has('code') || query.has('error');

export async function leaveFor(provider: Provider): Promise<void> {
  const { authorization_endpoint: endpoint } = await discover(provider);
  if (!endpoint || !/^https?:/.test(endpoint)) throw new Error('The provider has no page to sign in on');
  const departure: Departure = {
    verifier: oauth.generateRandomCodeVerifier(),
    state: oauth.generateRandomState(),
    nonce: oauth.generateRandomNonce(),
  };
  const query = {
    response_type: 'code',
    client_id: provider.clientId,
    redirect_uri: redirectUri(),
    scope: 'openid profile',
    state: departure.state,
    nonce: departure.nonce,
    code_challenge: await oauth.calculatePKCECodeChallenge(departure.verifier),
    code_challenge_method: 'S256',
  };
  const address = new URL(endpoint);
  for (const [name, value] of Object.entries(query)) address.searchParams.set(name, value);
  remember('sessionStorage', 'departure', departure);
  location.replace(address);
}

/** Trades the provider's answer for an ID token, if this tab asked for it. */
export async function idTokenFor(provider: Provider, answer: URLSearchParams): Promise<string> {
  const departure = recall<Departure>('sessionStorage', 'departure');
  remember('sessionStorage', 'departure', undefined);
  if (!departure) throw new Error('This sign-in was not begun in this tab');
  const [server, client] = [await discover(provider), { client_id: provider.clientId }];
  const { verifier, state, nonce } = departure;
  const grant = oauth.validateAuthResponse(server, client, answer, state);
  const options = optionsFor(provider);
  const reply = await oauth.authorizationCodeGrantRequest(
    server,
    client,
    oauth.None(),
    grant,
    redirectUri(),
    verifier,
    options,
  );
  const tokens = await oauth.processAuthorizationCodeResponse(server, client, reply, { expectedNonce: nonce });
  return tokens.id_token ?? '';
}

/** The provider's own words for a refusal, where it gave any. */
export function reasonFor(error: Error): string {
  const isRefusal = error instanceof oauth.AuthorizationResponseError || error instanceof oauth.ResponseBodyError;
  return isRefusal ? `The provider refused: ${error.error_description ?? error.error}` : error.message;
}
