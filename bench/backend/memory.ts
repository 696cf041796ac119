import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { matchKey } from '../../functions/features/matches/index.ts';
import { issueTicket } from '../../functions/features/realtime/tickets.ts';
import { readAccounts } from '../../functions/platform/auth/accounts.ts';
import type { LambdaName } from '../../functions/platform/feature.ts';
import { bundleFunction } from '../../infra/bundle.ts';
import { FUNCTIONS } from '../../infra/functions.ts';
import { actionOf } from '../../infra/local/aws.ts';
import { queueEvent, socketEvent } from '../../infra/local/events.ts';
import { listen } from '../../infra/local/ports.ts';
import { LIMITS } from '../../shared/limits.ts';
import { Bed } from './bed.ts';
import { requestEvent, runFresh } from './bundles.ts';
import { chessGame } from './inputs.ts';

const ME = { player: 'me' };

/** Each function's heaviest ordinary work, as events. They are made lazily, since the stream's come from the games'. */
async function workloads(bed: Bed): Promise<[string, LambdaName, () => Promise<unknown[]>][]> {
  const { api, token } = await bed.signUp();
  const { moves, fen } = chessGame(80, 1);
  const solo = (kind: string) => api.createGame({ kind, seats: [ME, ME] });
  const read = (id: string, part: string) => requestEvent(`GET /v1/games/${id}${part}`, token);

  async function play(): Promise<unknown[]> {
    const events = [];
    for (let games = 0; games < 10; games++) {
      const [chess, crossword] = [await solo('chess'), await solo('crossword')];
      events.push(...moves.map((move) => requestEvent(`POST /v1/games/${chess.id}/moves`, token, { move })));
      events.push(
        read(chess.id, '/record'),
        read(crossword.id, '/legal-moves'),
        requestEvent('GET /v1/players/me/games', token),
      );
    }
    return events;
  }

  async function pictures(): Promise<unknown[]> {
    return [await solo('chess'), await solo('crossword')].flatMap(({ id }) => Array(5).fill(read(id, '/board.png')));
  }

  async function records(): Promise<unknown[]> {
    await bed.settle();
    return bed.invocations.filter(({ name }) => name === 'stream').map(({ event }) => event);
  }

  async function botTurns(): Promise<unknown[]> {
    // Long enough ago that the stream has had its chance at them.
    bed.now -= 60_000;
    const games = ['chess', 'chess', 'crossword'].map((kind) => api.createGame({ kind, seats: [{ bot: 5 }, ME] }));
    return (await Promise.all(games)).map(({ id }) =>
      queueEvent([{ id, body: JSON.stringify({ type: 'reconcile', ...matchKey(id) }), queue: 'jobs', dueAt: 0 }]),
    );
  }

  async function connection(): Promise<unknown[]> {
    const { table } = bed.context;
    const [account] = await readAccounts(table, [(await api.getPlayer()).id]);
    const subscription = { account: account?.id, tokenHash: account?.tokenHash ?? undefined };
    const ticket = await issueTicket(table, subscription, Date.now() + 60_000);
    return [socketEvent('$connect', 'one', `ticket=${ticket}`), socketEvent('$disconnect', 'one')];
  }

  const game = `1. ${moves.join(' ')} *\n\n`;
  const tools = [
    requestEvent(
      'POST /v1/replays/chess',
      undefined,
      game.repeat(Math.min(LIMITS.gamesPerFile, LIMITS.fileBytes / game.length)),
    ),
    requestEvent('POST /v1/scores', undefined, 'quizzically '.repeat(LIMITS.wordsPerList)),
    requestEvent('POST /v1/analyses/chess', undefined, { fen, bot: 5 }),
    requestEvent('POST /v1/analyses/crossword', undefined, {
      board: Array(15).fill('.'.repeat(15)),
      rack: 'AERST??',
      limit: 50_000,
    }),
  ];
  return [
    ['games', 'games', play],
    ['games, drawing PNGs', 'games', pictures],
    ['stream', 'stream', records],
    ['jobs', 'jobs', botTurns],
    ['socket', 'socket', connection],
    ['tools', 'tools', async () => tools],
  ];
}

/** The peak resident memory of each bundle in megabytes. */
export async function peakMemory(
  scratch: string,
  onlyGames = false,
): Promise<{ gamesPeakMegabytes?: number; details: object }> {
  const bed = await Bed.start();
  const aws = createServer(async (request, response) => {
    const action = actionOf(request.headers['x-amz-target'] as string | undefined);
    const { status, headers, body } = await bed.aws({ action, path: request.url!, body: await text(request) });
    response.writeHead(status, headers).end(body);
  });
  try {
    const endpoint = `http://127.0.0.1:${await listen(aws, 0)}`;
    const peaks: Record<string, number> = {};
    for (const [label, name, events] of (await workloads(bed)).slice(0, onlyGames ? 1 : undefined)) {
      bundleFunction(name, {}, join(scratch, name));
      peaks[label] = Math.round(
        (await runFresh(join(scratch, name), await events(), endpoint, FUNCTIONS[name].memoryMb)).peakMb,
      );
    }
    return { gamesPeakMegabytes: peaks.games, details: peaks };
  } finally {
    aws.close();
    await bed.close();
  }
}
