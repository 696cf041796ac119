import { expect, test } from 'vitest';
import { ME } from '../support/rig.ts';
import { useRig } from '../support/use-rig.ts';

const rig = useRig();
const chess = (terms) => ({ kind: 'chess', seats: [ME, ME], ...terms });
const duel = (terms) => chess({ seats: [ME, { open: true }], ...terms });

test.each([
  ['POST /v1/games', '{"kind":', 400, /not valid JSON/],
  ['POST /v1/games', '[]', 400, /^body: expected object/],
  ['POST /v1/games', {}, 400, /^kind: .*missing; seats: .*missing/],
  ['POST /v1/games', chess({ kind: 'go' }), 400, /^kind: .*shortcut, chess, crossword/],
  ['POST /v1/games', chess({ clok: {} }), 400, /^clok: unknown field/],
  ['POST /v1/games', chess({ seats: [ME] }), 400, /^seats: chess takes 2, not 1/],
  ['POST /v1/games', chess({ seats: [ME, { bot: 6 }] }), 400, /^seats\[1\]\.bot: .*5/],
  ['POST /v1/games', chess({ seats: [ME, 'me'] }), 400, /^seats\[1\]: expected \{"player"/],
  [
    'POST /v1/games',
    chess({ seats: [ME, { player: 'nobody' }] }),
    400,
    /^seats\[1\]\.player: there is no player nobody/,
  ],
  ['POST /v1/games', chess({ seats: [{ bot: 1 }, { open: true }] }), 400, /^seats: one must be your own/],
  ['POST /v1/games', chess({ clock: { perMoveSeconds: 0 } }), 400, /^clock\.perMoveSeconds/],
  ['POST /v1/games', chess({ clock: { initialSeconds: 60 } }), 400, /^clock.*incrementSeconds/],
  ['POST /v1/games', chess({ options: { fenn: '' } }), 400, /^options\.fenn: unknown field/],
  ['POST /v1/games', chess({ options: { fen: '8/8' } }), 422, /FEN|rank/],
  ['POST /v1/games', chess({ rated: true }), 400, /^rated: .*two or more different players/],
  [
    'POST /v1/games',
    duel({ rated: true, options: { fen: '4k3/8/8/8/8/8/8/4K2R w K - 0 1' } }),
    400,
    /^rated: .*position/,
  ],
  ['POST /v1/games', duel({ visibility: 'private' }), 400, /^visibility/],
  ['POST /v1/games', chess({ metadata: { note: 'é'.repeat(130) } }), 400, /^metadata: .*256 bytes/],
  ['POST /v1/games', chess({ metadata: { count: 1 } }), 400, /^metadata\.count/],
  ['POST /v1/games', '{"kind": "chess", "metadata": {"__pr\\u006fto__": "x"}}', 400, /^__proto__/],
  ['POST /v1/replays/chess?encoding=runes', 'e4', 400, /^encoding: .*runes/],
  ['POST /v1/players', { name: ' ' }, 400, /^name: expected printable/],
  ['POST /v1/players', { name: 'a\nb' }, 400, /^name: expected printable/],
  ['POST /v1/players', { name: 'x'.repeat(65) }, 400, /^name: .*64/],
  ['POST /v1/players', { name: 'x'.repeat(70_000) }, 413, /64 KB/],
  ['POST /v1/players', { name: 'x', externalId: 'x' }, 403, /admin key/],
  ['POST /v1/games/GAME/moves?dryrun=true', { move: 'e4' }, 400, /^dryrun: unknown field/],
  ['POST /v1/games/GAME/moves?dryRun=perhaps', { move: 'e4' }, 400, /^dryRun/],
  ['POST /v1/games/GAME/moves', { move: 'e4', version: 99 }, 409, /no such version/],
  ['POST /v1/games/GAME/moves', { move: 'x'.repeat(60_000) }, 422, /^.{0,300}$/],
  ['POST /v1/games/GAME/actions', { action: 'cheat' }, 400, /^action: .*resign/],
  ['POST /v1/games/GAME/actions', { action: 'resign', move: 'e4' }, 400, /^move: only claim-draw/],
  ['POST /v1/games/GAME/actions', { action: 'resign', seat: 5 }, 403, /Seat 5/],
  ['GET /v1/games/GAME?after=1', undefined, 400, /^after: the game has only 0/],
  ['GET /v1/games/GAME?after=0&after=0', undefined, 400, /^after: given more than once/],
  ['GET /v1/games/GAME/moves?limit=0', undefined, 400, /^limit/],
  ['GET /v1/games/GAME/moves?cursor=x', undefined, 400, /^cursor/],
  ['GET /v1/games/%00%23', undefined, 404, /no game/],
  ['GET /v1/games?kind=constructor', undefined, 400, /^kind/],
  ['GET /v1/leaderboards/go', undefined, 404, /go/],
  ['GET /v1/scores', undefined, 400, /^word: .*missing/],
  ['GET /v1/scores?word=dog&tiles=xx', undefined, 400, /^tiles/],
  ['POST /v1/scores', { words: Array(200_000).fill(0) }, 413, /5,000/],
  ['POST /v1/replays/chess', ' '.repeat(4_200_000), 413, /4 MB/],
  ['PUT /v1/games/GAME/moves', undefined, 405, /takes GET, POST, not PUT/],
  ['GET /v2', undefined, 404, /\/v2/],
])('%s, case %#, is refused with its cause and writes nothing', async (line, body, status, detail) => {
  const me = await rig.signUp();
  const game = await me.createGame(chess());
  const [method, path] = line.replace('GAME', game.id).split(' ');
  rig.calls = [];
  const reply = await rig.request(method, path, { token: me.token, body });
  expect(reply.json).toMatchObject({ status, detail: expect.stringMatching(detail) });
  expect([reply.status, reply.headers.get('content-type')]).toEqual([status, 'application/problem+json']);
  expect(rig.calls.filter((action) => /Put|Update|Delete/.test(action))).toEqual([]);
});

test('a failure of ours names its request, which the log has with the cause and without any token', async () => {
  const me = await rig.signUp();
  rig.intercept = async () => ({ status: 400, body: '{"__type":"ValidationException","message":"the cause"}' });
  const { json, headers } = await rig.request('GET', '/v1/players/me', { token: me.token });
  rig.intercept = (call, next) => next(call);
  const requestId = headers.get('x-request-id');
  expect(json).toMatchObject({ status: 500, code: 'internal-error', detail: expect.stringContaining(requestId) });
  expect(json.detail).not.toContain('the cause');
  expect(rig.logs.at(-1)).toMatchObject({ level: 'error', requestId, error: expect.stringContaining('the cause') });
  expect(JSON.stringify(rig.logs)).not.toContain('ym_');
});

test('HEAD is answered only where the default throttle is the right one', async () => {
  const head = (path) => rig.request('HEAD', path);
  expect((await head('/v1/health')).status).toBe(200);
  for (const path of ['/v1/words?rack=ab', '/words', '/v1/games/any/board.png']) {
    expect((await head(path)).json).toMatchObject({
      status: 405,
      detail: expect.stringMatching(/takes GET, not HEAD/),
    });
  }
});

test('a list of words in JSON is known without its content type', async () => {
  expect((await rig.request('POST', '/v1/scores', { body: '{"words": ["dog"]}' })).json.best.score).toBe(5);
});

test.each(['utf8', 'latin1', 'utf16le'])('JSON that arrives as bytes is read in %s', async (encoding) => {
  const body = Buffer.from(`${encoding === 'utf16le' ? '\ufeff' : ''}{"name": "Zoë"}`, encoding);
  expect((await rig.request('POST', '/v1/players', { body })).json.name).toBe('Zoë');
});

test('an upload is read in its stated encoding, and without its header if asked', async () => {
  const body = Buffer.from([...Buffer.from('Words\nr'), 0xea, ...Buffer.from('ka')]);
  const { json } = await rig.request('POST', '/v1/scores?tiles=pl&encoding=windows-1250&header=true', { body });
  expect(json.scores).toMatchObject([{ word: 'RĘKA' }]);
});
