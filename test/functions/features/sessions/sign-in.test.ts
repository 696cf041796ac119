import { createServer } from 'node:http';
import { Lazy } from 'aws-cdk-lib';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { listen } from '../../../../infra/local/ports.ts';
import { policySettings } from '../../../../infra/policy.ts';
import { CLIENT_ID, startProvider } from '../../../support/provider.ts';
import { refusal, startRig } from '../../../support/rig.ts';

async function rigFor(issuer, signup = 'oidc') {
  const rig = await startRig({ settings: policySettings({ signup, oidc: { issuer, clientId: CLIENT_ID } }, 'local') });
  onTestFinished(rig.close);
  return rig;
}

async function club({ signup, configured = (issuer) => issuer, ...options } = {}) {
  const { server, oidc, close } = await startProvider(options);
  onTestFinished(close);
  const rig = await rigFor(configured(oidc.issuer), signup);
  const now = rig.now / 1000;
  const usual = { sub: 'ann', aud: CLIENT_ID, iat: now, nbf: now, exp: now + 600 };
  const idToken = (claims = {}, kid?) =>
    server.issuer.buildToken({ kid, scopesOrTransform: (_, payload) => Object.assign(payload, usual, claims) });
  const signIn = async (...token) => rig.api.signIn(await idToken(...token));
  const playerOf = async (claims?) => rig.admin.getPlayer((await signIn(claims)).player);
  return { rig, server, issuer: oidc.issuer, now, idToken, signIn, playerOf };
}

/** Counts what is asked of the provider from now on. */
function watchFetches() {
  const { mock } = vi.spyOn(globalThis, 'fetch');
  return () => mock.calls.map(([address]) => new URL(address).pathname);
}

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test('five who sign in at once are one player, and the provider is asked once', async () => {
  const { rig, issuer, signIn } = await club({ algorithm: 'RS256' });
  const fetched = watchFetches();
  const sessions = await Promise.all(Array.from({ length: 5 }, () => signIn({ name: 'Ann' })));
  const players = await Promise.all(sessions.map(({ token }) => rig.api.withToken(token).getPlayer()));
  expect(players).toEqual(Array(5).fill(players[0]));
  expect(await rig.admin.players().all()).toMatchObject([{ name: 'Ann', externalId: `${issuer}#ann` }]);
  expect(fetched()).toEqual(['/.well-known/openid-configuration', '/jwks']);
  expect(await rig.api.catalog()).toMatchObject({ signup: 'oidc', oidc: { issuer, clientId: CLIENT_ID } });
  expect((await refusal(rig.api.signUp('stranger'))).message).toMatch(/ID token/);
});

test('a new player takes the first name that can be shown, and never an email address', async () => {
  const { playerOf } = await club();
  const email = 'ann@club.example';
  const cases = [
    [{ name: ' Ann ', preferred_username: 'ann1' }, 'Ann'],
    [{ name: email, preferred_username: 'ann1' }, 'ann1'],
    [{ name: 'Bot (level 3)', preferred_username: email, email }, 'Player'],
    [{ name: 'two\nlines', preferred_username: 7 }, 'Player'],
    [{ name: `a${'🐟'.repeat(40)}` }, `a${'🐟'.repeat(31)}`],
  ];
  for (const [index, [claims, name]] of cases.entries()) {
    expect((await playerOf({ ...claims, sub: `${index}` })).name).toBe(name);
  }
});

test('a token that is not for this client, from this provider and in date is refused, with the reason', async () => {
  const [{ rig, issuer, now, idToken, signIn }, other] = [await club(), await club()];
  const cases = [
    [{ iss: `${issuer}/` }, /"iss"/],
    [{ aud: 'another' }, /"aud"/],
    [{ aud: undefined, client_id: CLIENT_ID, token_use: 'access' }, /"aud"/],
    [{ aud: [CLIENT_ID, 'another'], azp: 'another' }, /another client/],
    [{ exp: now - 10 }, /expired/],
    [{ exp: undefined }, /"exp"/],
    [{ nbf: now + 60 }, /"nbf"/],
    [{ sub: '' }, /subject/],
    [{ sub: 'x'.repeat(256) }, /subject/],
  ];
  for (const [claims, reason] of cases) {
    expect(await refusal(signIn(claims))).toMatchObject({ status: 401, message: expect.stringMatching(reason) });
  }
  const [header, , signature] = (await idToken()).split('.');
  const altered = [header, (await idToken({ sub: 'bob' })).split('.')[1], signature].join('.');
  const unsigned = `${Buffer.from('{"alg":"none"}').toString('base64url')}.${altered.split('.')[1]}.`;
  for (const token of [altered, unsigned, await other.idToken({ iss: issuer }), 'not.a.token', '']) {
    expect((await refusal(rig.api.signIn(token))).status).toBe(401);
  }
  expect(await rig.admin.players().all()).toEqual([]);
});

describe('tokens shaped as providers document theirs', () => {
  test.each([
    ['as it is', (issuer) => issuer],
    ['without it', (issuer) => issuer.slice(0, -1)],
  ])("Auth0's issuer ends in a slash, and may be configured %s", async (_, configured) => {
    const { issuer, playerOf } = await club({ trailingSlash: true, configured });
    const claims = { sub: 'auth0|1', aud: [CLIENT_ID, 'an-api'], azp: CLIENT_ID };
    expect((await playerOf(claims)).externalId).toBe(`${new URL(issuer).origin}/#auth0|1`);
  });

  /** Answers for a provider's own addresses, so that nothing leaves this machine. */
  async function standIn(issuer, keysUrl) {
    const provider = await club({ configured: () => issuer });
    const documents = {
      [`${issuer}/.well-known/openid-configuration`]: { issuer, jwks_uri: keysUrl },
      [keysUrl]: { keys: provider.server.issuer.keys.toJSON() },
    };
    vi.spyOn(globalThis, 'fetch').mockImplementation(async (address) => Response.json(documents[String(address)]));
    return provider;
  }

  test("Cognito's issuer has a path", async () => {
    const iss = 'https://cognito.example/eu-west-1_pool';
    const { playerOf } = await standIn(iss, `${iss}/.well-known/jwks.json`);
    expect((await playerOf({ iss, token_use: 'id' })).externalId).toBe(`${iss}#ann`);
  });

  test("Google's issuer has two spellings, and a phone's app may be the authorised party", async () => {
    const iss = 'https://accounts.google.com';
    const { playerOf } = await standIn(iss, 'https://keys.example/certs');
    expect(await playerOf({ iss: 'accounts.google.com', azp: 'the-phone-app' })).toEqual(await playerOf({ iss }));
  });
});

test('a new key is found after a short wait, however many unknown ones are sent', async () => {
  const { server, signIn } = await club();
  vi.useFakeTimers({ toFake: ['Date'] });
  await signIn();
  const [{ kid }, fetched] = [await server.issuer.keys.generate('EdDSA'), watchFetches()];
  expect((await refusal(signIn({}, kid))).status).toBe(401);
  vi.setSystemTime(Date.now() + 6000);
  await signIn({}, kid);
  await signIn({}, kid);
  expect(fetched()).toEqual(['/jwks']);
});

test('a provider that fails is a 503, which is not remembered', async () => {
  let documents = {};
  const server = createServer(({ url }, response) =>
    response.writeHead(documents[url] ? 200 : 500).end(JSON.stringify(documents[url])),
  );
  const issuer = `http://127.0.0.1:${await listen(server, 0)}`;
  const [rig, { idToken }] = [await rigFor(issuer), await club()];
  const configured = (fields) => ({
    '/.well-known/openid-configuration': { issuer, jwks_uri: `${issuer}/keys`, ...fields },
  });
  async function expectBusy(reason) {
    const busy = { status: 503, code: 'busy', message: expect.stringMatching(reason) };
    expect(await refusal(rig.api.signIn(await idToken()))).toMatchObject(busy);
  }
  await expectBusy(/answered 500/);
  documents = configured({ issuer: 'https://another.example' });
  await expectBusy(/another issuer/);
  documents = configured({ jwks_uri: 'keys' });
  await expectBusy(/jwks_uri/);
  documents = configured({});
  await expectBusy(/Key Set/);
  server.close().closeAllConnections();
  await expectBusy(/fetch failed/);
});

test('where sign-up is closed, only those whom the admin created get in', async () => {
  const { rig, issuer, signIn } = await club({ signup: 'closed' });
  expect(await refusal(signIn())).toMatchObject({ status: 403, code: 'forbidden' });
  const { id } = await rig.admin.ensurePlayer(`${issuer}#ann`, 'Ann');
  expect((await signIn()).player).toBe(id);
});

test('a suspension outlasts a deletion until the admin creates the player again', async () => {
  const { rig, issuer, signIn } = await club();
  const leave = async () => rig.api.withToken((await signIn()).token).deletePlayer();
  await leave();
  await rig.admin.updatePlayer((await signIn()).player, { suspended: true });
  await leave();
  expect(await refusal(signIn())).toMatchObject({ status: 403, code: 'suspended' });
  const again = await rig.admin.ensurePlayer(`${issuer}#ann`, 'Ann');
  expect([(await signIn()).player, again.suspended]).toEqual([again.id, false]);
});

test('only the page for signing in may call the provider', async () => {
  const { rig, issuer } = await club();
  const policyOf = async (path) => (await rig.request('GET', path)).headers.get('content-security-policy');
  expect(await policyOf('/sign-in')).toContain(issuer);
  expect(await policyOf('/play')).not.toContain(issuer);
});

test.each([
  ['aws', { oidc: { issuer: 'http://127.0.0.1:8080', clientId: 'id' } }, /https address/],
  ['local', { oidc: { issuer: 'http://id.example', clientId: 'id' } }, /https or loopback/],
  ['local', { oidc: { issuer: 'https://id.example?pool=1', clientId: 'id' } }, /no query/],
  ['local', { oidc: { issuer: 'https://id.example' } }, /--oidc-client-id/],
  ['aws', { signup: 'oidc' }, /needs its issuer/],
])('on %s, %j is refused', (host, policy, reason) => {
  expect(() => policySettings(policy, host)).toThrow(reason);
});

test("a user pool's address, which the CDK has yet to resolve, is taken as the issuer", () => {
  const issuer = Lazy.string({ produce: () => 'https://cognito.example/pool' });
  for (const each of [issuer, `https://cognito.example/${issuer}`]) {
    expect(policySettings({ oidc: { issuer: each, clientId: 'id' } }).OIDC_ISSUER).toBe(each);
  }
});
