// Waiting for what the server does after its reply.
import type { ReviewReply } from '../../functions/features/reviews/replies.ts';
import type { ApiError } from './errors.ts';
import { gamePath, tournamentPath } from './paths.ts';
import { type ClientOptions, pause, send, sendForJson, unlessPassing } from './transport.ts';
import type { GameRef, Review, Round, Tournament, TournamentRef } from './types.ts';
import { POLL_MS, type WatchOptions } from './watch.ts';

export async function reviewGame(
  options: ClientOptions,
  game: GameRef,
  { signal, pollMs = POLL_MS }: WatchOptions,
): Promise<Review> {
  const call = { path: gamePath(game, '/review'), signal };
  await send(options, { ...call, method: 'POST' }).catch((error) => {
    throw signal?.aborted ? signal.reason : error;
  });
  for (; !signal?.aborted; await pause(pollMs, signal)) {
    const reply = await sendForJson<ReviewReply>(options, call).catch(unlessPassing);
    if (reply?.status === 'failed') throw new Error('The review could not be worked out');
    if (reply?.status === 'done') return { seats: reply.seats, moves: reply.moves };
  }
  throw signal.reason;
}

/** A round names its games before they are created. The last board's comes last, so it is looked for first. */
async function ifOpen(options: ClientOptions, path: string, signal?: AbortSignal): Promise<Round | undefined> {
  try {
    const round = await sendForJson<Round>(options, { path, signal });
    for (const { game } of round.games.toReversed()) if (game) await send(options, { path: gamePath(game), signal });
    return round;
  } catch (error) {
    return (error as ApiError).status === 404 ? undefined : unlessPassing(error as ApiError);
  }
}

export async function* watchRounds(
  options: ClientOptions,
  tournament: TournamentRef,
  { signal, pollMs = POLL_MS }: WatchOptions,
): AsyncGenerator<Round> {
  for (let given = 0; !signal?.aborted; await pause(pollMs, signal)) {
    const now = await sendForJson<Tournament>(options, { path: tournamentPath(tournament), signal }).catch(
      unlessPassing,
    );
    if (now?.status === 'finished' || now?.status === 'cancelled') return;
    if (!now || now.round <= given) continue;
    const round = await ifOpen(options, tournamentPath(tournament, `/rounds/${now.round}`), signal);
    if (!round) continue;
    given = round.round;
    yield round;
  }
}
