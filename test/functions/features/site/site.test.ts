import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import * as z from 'zod/mini';
import fourInARow from '../../../../examples/four-in-a-row.ts';
import { startRig } from '../../../support/rig.ts';
import { API_ROUTES, OPERATIONS } from '../../../support/routes.ts';
import { swissUnderWay } from '../../../support/tournaments.ts';

const PAGES = ['/', '/score', '/score/many', '/words', '/play', '/docs'];

const rig = await startRig({ settings: { SOCKET_URL: 'wss://sockets.example/live' } });
afterAll(rig.close);

const addressesOn = (page: string): string[] =>
  [...page.matchAll(/(?:href|src|action)="([^"]*)"/g)].map(([, to]) => to!);

test('the home page links to every other', async () => {
  expect(addressesOn((await rig.request('GET', '/')).text)).toEqual(expect.arrayContaining(PAGES));
});

describe.each(PAGES)('%s', (path) => {
  test('allows nothing inline, and no other host but the socket', async () => {
    const { headers, text } = await rig.request('GET', path);
    const policy = headers.get('content-security-policy')!;
    expect(policy.split('; ')).toEqual(
      expect.arrayContaining(["default-src 'none'", "connect-src 'self' wss://sockets.example"]),
    );
    expect(policy).not.toMatch(/unsafe|\*|data:/);
    expect(text).not.toMatch(/<style| style=|<script(?![^>]* src=)/);
  });

  test('has only links that lead somewhere on this site', async () => {
    const { text } = await rig.request('GET', path);
    for (const address of new Set(addressesOn(text))) {
      expect(address).toMatch(/^(#|\/(?!\/))/);
      if (address.startsWith('#')) expect(text).toContain(`id="${address.slice(1)}"`);
      else expect((await rig.request('GET', address)).status, address).toBe(200);
    }
  });
});

describe('a static file', () => {
  test('is kept for good under the address that a page gives, and checked again under any other', async () => {
    const pinned = addressesOn((await rig.request('GET', '/play')).text).find((to) => to.includes('play.js'))!;
    const { headers } = await rig.request('GET', pinned);
    expect(headers.get('content-type')).toMatch(/^text\/javascript/);
    expect(headers.get('cache-control')).toContain('immutable');
    const again = await rig.request('GET', '/static/play.js?v=old', {
      headers: { 'if-none-match': headers.get('etag') },
    });
    expect([again.status, again.headers.get('cache-control')]).toEqual([304, 'no-cache']);
  });

  test.each(['nothing.js', '..%2Fopenapi.json', 'constructor'])('named %s is not found', async (name) => {
    expect((await rig.request('GET', `/static/${name}`)).json.code).toBe('not-found');
  });
});

test('a wrong address gives a browser a page, and a program a problem', async () => {
  const page = await rig.request('GET', '/<marquee>', { headers: { accept: 'text/html,*/*' } });
  expect([page.status, page.headers.get('content-type')]).toEqual([404, 'text/html; charset=utf-8']);
  expect(page.text).toContain('There is no such page');
  expect(page.text).not.toContain('<marquee>');
  expect((await rig.request('GET', '/nowhere')).json.code).toBe('not-found');
});

describe('the reference', async () => {
  const { text } = await rig.request('GET', '/docs');
  const examples = [...text.matchAll(/<pre>(.*?)<\/pre>/gs)].map(([, command]) =>
    command!.replaceAll('&quot;', '"').replaceAll('&#39;', "'").replaceAll('&gt;', '>').replaceAll('&amp;', '&'),
  );

  test('has every route and schema of the OpenAPI document', async () => {
    const { json } = await rig.request('GET', '/openapi.json');
    for (const name of [...Object.keys(API_ROUTES), ...Object.keys(json.components.schemas)]) {
      expect(text).toContain(`id="${name}"`);
    }
    expect(examples).toHaveLength(Object.keys(API_ROUTES).length);
  });

  test('lists routes in their order of use, each with its path described and examples that fit', async () => {
    const { json } = await rig.request('GET', '/openapi.json');
    expect(Object.keys(json.paths).slice(0, 7)).toEqual([
      '/v1/players',
      '/v1/players/{id}',
      '/v1/players/{id}/token',
      '/v1/sessions',
      '/v1/sessions/{id}',
      '/v1/games',
      '/v1/games/{id}/join',
    ]);
    expect(Object.keys(json.paths['/v1/players'].post.responses)).toEqual(['200', '201', 'default']);
    for (const [name, { path }] of Object.entries(API_ROUTES)) {
      const { params = {}, reply, example } = OPERATIONS[name];
      expect(Object.keys(params), name).toEqual(path.match(/(?<=\{)\w+/g) ?? []);
      if (example?.reply) expect(reply.parse(example.reply)).toEqual(example.reply);
    }
  });

  test("leads from a new game to each kind's options, and says how to write a move", async () => {
    const { json } = await rig.request('GET', '/openapi.json');
    const { options } = json.paths['/v1/games'].post.requestBody.content['application/json'].schema.properties;
    expect(options.$ref).toBe('#/components/schemas/Options');
    expect(json.components.schemas.Options.anyOf).toContainEqual({ $ref: '#/components/schemas/CrosswordOptions' });
    expect(text).toMatch(/<b>crossword<\/b>.*href="#CrosswordOptions".*<code>8D WINDY<\/code>/);
  });

  test("has an operator's own game, whose words stay text", async () => {
    const schemas = { options: z.strictObject({ rows: z.optional(z.int()) }) };
    const own = await startRig({
      games: [{ ...fourInARow, schemas, notation: 'A `<column>`, [from](javascript:1) <marquee>' }],
    });
    onTestFinished(own.close);
    const page = (await own.request('GET', '/docs')).text;
    expect(page).toMatch(/id="FourInARowOptions".*<b>rows<\/b>/s);
    expect(page).toContain('A <code>&lt;column&gt;</code>, [from](javascript:1) &lt;marquee&gt;');
  });

  test.each(examples.filter((example) => !/webhooks|ADMIN_KEY/.test(example)))('runs %s', async (example) => {
    const player = await rig.signUp();
    const rival = example.includes('/join') ? { open: true } : { bot: 1 };
    const { id } = await player.createGame({ kind: 'chess', seats: [{ player: 'me' }, rival] });
    if (/\$GAME\/(rematch|review)/.test(example)) await player.act(id, 'abort');
    if (example.includes('$GAME/review')) await player.requestReview(id);
    const { token } = example.includes('/join') ? await rig.signUp() : player;
    const body = /(?:-d|--data-binary) '(.*)'/s.exec(example)?.[1]?.replace('PLAYER_ID', (await rig.signUp()).id);
    const method = /-X (\w+)/.exec(example)?.[1] ?? (body ? 'POST' : 'GET');
    const headers = Object.fromEntries(
      [...example.matchAll(/-H "(.*): (.*)"/g)].map(([, name, value]) => [
        name!.toLowerCase(),
        value!.replace('$TOKEN', token),
      ]),
    );
    const tournament = example.includes('$TOURNAMENT') && (await swissUnderWay(player, await rig.signUp()));
    const path = /"\$URL(.*?)"/.exec(example)![1]!.replace('$GAME', id).replace('$TOURNAMENT', tournament.id);
    const reply = await rig.request(method, path, { headers, body });
    expect(reply.status, reply.text).toBeLessThan(300);
  });
});

test('what is kept for the admin key is neither offered nor served', async () => {
  const guarded = await startRig({ settings: { HEAVY_TOOLS: 'admin' } });
  onTestFinished(guarded.close);
  const offered = addressesOn((await guarded.request('GET', '/')).text);
  expect(PAGES.filter((path) => !offered.includes(path))).toEqual(['/score/many', '/words']);
  expect((await guarded.request('GET', '/score/many')).text).toContain('keeps ranking for its admin key');
  expect((await guarded.request('POST', '/score/many', { body: 'words=dog' })).status).toBe(401);
  expect((await guarded.request('GET', '/words?rack=dog')).status).toBe(401);
});
