import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { ApiError, Client } from '../../client/sdk/index.ts';
import { startLocal } from '../../infra/local/index.ts';
import { ME, refusal } from '../support/rig.ts';
import { useRig } from '../support/use-rig.ts';

describe('on a bad network', () => {
  const rig = useRig();

  /** A client whose requests arrive, but whose first replies are replaced by these mishaps. */
  function unlucky(token, ...mishaps) {
    const sent = [];
    const fetch = async (address, init) => {
      sent.push(init);
      const response = await rig.fetch(address, init);
      return mishaps.shift()?.() ?? response;
    };
    return Object.assign(new Client({ url: 'http://127.0.0.1/', token, fetch, retryMs: 0 }), { sent });
  }
  const silence = () => Promise.reject(new TypeError('fetch failed'));
  const bare = (status, body) => () => new Response(body, { status });

  test("a header that cannot be sent is the caller's mistake, and is not taken for silence", async () => {
    const client = unlucky('token');
    await expect(client.move('game', 'e4', { idempotencyKey: '🎲' })).rejects.toThrow(TypeError);
    expect(client.sent).toEqual([]);
  });

  test('a request that hangs is given up after 35 seconds', async () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const fetch = (_, { signal }) => new Promise((_, reject) => signal.addEventListener('abort', reject));
    const outcome = refusal(new Client({ url: 'http://127.0.0.1', fetch, retries: 0 }).catalog());
    await vi.advanceTimersByTimeAsync(35_000);
    expect(await outcome).toMatchObject({ status: 0, code: 'no-answer' });
  });

  test('a change is repeated with its key, and so applied once', async () => {
    const [game, white] = await rig.pair('chess');
    const api = unlucky(white.token, silence, bare(502, '<html>'), bare(429, '{"message":"Too Many Requests"}'));
    expect((await api.move(game, 'e4')).game.moveCount).toBe(1);
    expect(api.sent).toHaveLength(4);
  });

  test('a request with no key is not repeated once it may have been applied', async () => {
    const api = unlucky(undefined, silence);
    expect(await refusal(api.signUp('once'))).toMatchObject({ status: 0, code: 'no-answer' });
    expect(api.sent).toHaveLength(1);
  });

  test("it gives up in the end, with a code even for the gateway's bare reply", async () => {
    const api = unlucky(undefined, ...Array(5).fill(bare(429, '{"message":"Too Many Requests"}')));
    expect(await refusal(api.catalog())).toMatchObject({
      status: 429,
      code: 'rate-limited',
      message: 'Too Many Requests',
    });
  });

  test('a refusal is thrown at once, with its causes', async () => {
    const me = await rig.signUp();
    const game = await me.createGame({
      kind: 'chess',
      seats: [ME, ME],
      options: { fen: '4k3/p7/8/8/8/8/8/1N2KN2 w - - 0 1' },
    });
    const api = unlucky(me.token);
    const error = await refusal(api.move(game, 'Nd2'));
    expect(error).toBeInstanceOf(ApiError);
    expect([error.code, error.candidates.toSorted(), api.sent.length]).toEqual(['ambiguous-move', ['Nbd2', 'Nfd2'], 1]);
  });
});

describe('watching a game', () => {
  async function watched(options, pollMs, isSpectator = false) {
    const { url, close } = await startLocal();
    onTestFinished(close);
    const { token } = await new Client({ url }).signUp('player');
    const me = new Client({ url, token, ...options });
    const game = await me.createGame({ kind: 'chess', seats: [ME, ME] });
    const counts = [];
    const ended = (async () => {
      for await (const { moveCount } of (isSpectator ? new Client({ url, ...options }) : me).watch(game, { pollMs }))
        counts.push(moveCount);
    })();
    async function play(move) {
      const { moveCount } = (await me.move(game, move)).game;
      await vi.waitFor(() => expect(counts.at(-1)).toBe(moveCount), { timeout: 20_000 });
    }
    return { play, ended };
  }

  test('by socket, which is opened again when it drops', async () => {
    const sockets = [];
    class Tracked extends WebSocket {
      constructor(url) {
        super(url);
        this.on('open', () => sockets.push(this));
      }
    }
    const { play, ended } = await watched({ WebSocket: Tracked }, 3_600_000);
    await vi.waitFor(() => expect(sockets).toHaveLength(1), { timeout: 20_000 });
    await play('f3');
    sockets[0].terminate();
    for (const move of ['e5', 'g4', 'Qh4']) await play(move);
    await ended;
    expect(sockets).toHaveLength(2);
  });

  test('by socket as a spectator, with no token', async () => {
    const { play, ended } = await watched({ WebSocket }, 3_600_000, true);
    for (const move of ['f3', 'e5', 'g4', 'Qh4']) await play(move);
    await expect(ended).resolves.toBeUndefined();
  });

  test('by polling, when no socket can be had', async () => {
    const Blocked = class {
      constructor() {
        throw new Error('Sockets are blocked here');
      }
    };
    const { play, ended } = await watched({ WebSocket: Blocked }, 20);
    for (const move of ['f3', 'e5', 'g4', 'Qh4']) await play(move);
    await expect(ended).resolves.toBeUndefined();
  });
});
