import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { ApiError, Client } from '../../client/sdk/index.ts';
import { startLocal } from '../../infra/local/index.ts';
import { alternate, ME, refusal } from '../support/rig.ts';
import { SWISS, swissUnderWay } from '../support/tournaments.ts';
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

describe('waiting for work in the background', () => {
  const rig = useRig();
  const AT_ONCE = { pollMs: 0 };

  /** A client that keeps the status of each reply, and runs `after` before it hears one. */
  function observed(token, after) {
    const statuses = [];
    const fetch = async (address, init) => {
      const response = await rig.fetch(address, init);
      statuses.push(response.status);
      return (await after(statuses)) ?? response;
    };
    return Object.assign(new Client({ url: 'http://127.0.0.1', token, fetch, retries: 0 }), { statuses });
  }

  async function mated() {
    const [game, ...players] = await rig.pair('chess', { options: { fen: '7k/8/6K1/8/8/8/8/R7 w - - 0 1' } });
    return [await alternate(game, players, 'Ra8'), ...players];
  }

  test('a round is given only once its games exist, and the watch ends with the tournament', async () => {
    const players = await Promise.all(['a', 'b', 'c', 'd'].map(rig.signUp));
    const event = await players[0].createTournament({ ...SWISS, rounds: 2, advance: 'auto' });
    for (const player of players) await player.enterTournament(event);
    const watcher = observed(undefined, async (statuses) => {
      if (statuses.length === 1) await players[0].pairRound(event, 1);
      if (statuses.length === 2) return new Response(null, { status: 503 });
      if (statuses.at(-1) === 404) await rig.settle();
    });

    const rounds = [];
    for await (const { round, games } of watcher.watchRounds(event, AT_ONCE)) {
      rounds.push(round);
      for (const { game } of games) await rig.admin.act(game, 'adjudicate', { winners: [0] });
      await rig.settle();
    }
    expect(rounds).toEqual([1, 2]);
    expect(watcher.statuses).toContain(404);
    expect(await watcher.getTournament(event)).toMatchObject({ status: 'finished' });
  });

  test('watching rounds ends at a cancellation or the signal, and refuses an unknown tournament', async () => {
    const director = await rig.signUp();
    const event = await swissUnderWay(director, await rig.signUp());
    const stop = new AbortController();
    const stopped = observed(undefined, () => stop.abort()).watchRounds(event, { signal: stop.signal });
    expect(await stopped.next()).toMatchObject({ done: true });
    await director.cancelTournament(event);
    expect(await director.watchRounds(event).next()).toMatchObject({ done: true });
    expect(await refusal(director.watchRounds('nothing').next())).toMatchObject({ status: 404 });
  });

  test('a review is asked for and waited for, through a failed read', async () => {
    const [game, white] = await mated();
    const patient = observed(white.token, async ({ length }) => {
      if (length === 3) return rig.settle().then(() => new Response(null, { status: 503 }));
    });
    const review = await patient.reviewGame(game, AT_ONCE);
    expect(await white.getReview(game)).toEqual({ status: 'done', ...review });
    expect(patient.statuses).toEqual([202, 200, 200, 200]);
  });

  test('waiting for a review throws a refusal, a failure, or the reason for giving up', async () => {
    const [running, player] = await rig.pair('chess');
    expect(await refusal(player.reviewGame(running))).toMatchObject({ code: 'action-not-allowed' });
    const [game, white] = await mated();
    const failing = observed(white.token, () => Response.json({ status: 'failed' }));
    await expect(failing.reviewGame(game)).rejects.toThrow('The review could not be worked out');
    const stop = new AbortController();
    const hasty = observed(white.token, () => stop.abort('enough'));
    expect(await refusal(hasty.reviewGame(game, { signal: stop.signal }))).toBe('enough');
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
