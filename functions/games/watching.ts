import type { Viewer } from '../../shared/games/game.ts';
import { asOf, type MatchState, movesOf, turnOf } from '../../shared/match/state.ts';
import { mapPage, pageOf } from '../http/paging.ts';
import { Problem } from '../http/problem.ts';
import { content, empty, json, Reply } from '../http/reply.ts';
import type { Request } from '../http/request.ts';
import type { Responder } from '../http/serve.ts';
import { hashOf } from '../secrets.ts';
import type { Account } from '../store/accounts.ts';
import { upToDate } from '../store/changes.ts';
import { type Context, visit } from './caller.ts';
import { presentGame, presentMove, recordOf, viewerFor } from './present.ts';

type Asking = Pick<Request, 'credentials' | 'params' | 'headers'>;

interface Sight {
  readonly standing: MatchState;
  readonly caller: Account | undefined;
  readonly viewer: Viewer;
}

function rewind(standing: MatchState, after: number): MatchState {
  const moves = movesOf(standing);
  if (after > moves.length) throw new Problem('invalid-request', `after: the game has only ${moves.length} moves`);
  return asOf(standing, moves[after]?.entry ?? standing.match.log.length);
}

async function see(request: Asking, context: Context, after?: number): Promise<Sight> {
  const { caller, filed } = await visit(request, context);
  const { standing } = await upToDate(context, filed);
  return {
    caller,
    viewer: viewerFor(standing, caller),
    standing: after === undefined ? standing : rewind(standing, after),
  };
}

/** Answers 304 to a caller who already has this version, before any work goes into showing it. */
async function unlessSeen<Value>(
  request: Asking & { query: { after?: number } },
  context: Context,
  show: (sight: Sight) => Reply<Value> | Promise<Reply<Value>>,
): Promise<Reply<Value>> {
  const sight = await see(request, context, request.query.after);
  const { id, version } = sight.standing.match;
  const etag = `"${version}-${hashOf(`${id} ${sight.caller?.id} ${request.query.after}`).slice(0, 12)}"`;
  const headers = { etag, 'cache-control': 'private, no-cache', vary: 'authorization, act-as' };
  const seen = request.headers['if-none-match'];
  if (seen === '*' || seen?.includes(etag)) return empty(304, headers);
  const reply = await show(sight);
  return new Reply(reply.body, { ...reply.headers, ...headers });
}

const lacks = ({ game }: MatchState, part: string): Problem =>
  new Problem('not-found', `A game of ${game.kind} has no ${part}`);

function pictureOf(standing: MatchState): string {
  if (!standing.game.picture) throw lacks(standing, 'picture');
  return standing.game.picture(standing.state);
}

export const getGame: Responder<'getGame', Context> = (request, context) =>
  unlessSeen(request, context, ({ standing, caller, viewer }) => json(presentGame(standing, caller, viewer)));

export const textBoard: Responder<'textBoard', Context> = (request, context) =>
  unlessSeen(request, context, ({ standing, viewer }) =>
    content('text/plain', `${standing.game.board(standing.state, viewer)}\n`),
  );

export const svgBoard: Responder<'svgBoard', Context> = (request, context) =>
  unlessSeen(request, context, ({ standing }) =>
    content('image/svg+xml', pictureOf(standing), {
      headers: { 'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'" },
    }),
  );

export const pngBoard: Responder<'pngBoard', Context> = (request, context) =>
  unlessSeen(request, context, async ({ standing }) => {
    const picture = pictureOf(standing);
    const { toPng } = await import('./png.ts');
    return content('image/png', await toPng(picture, context.assets));
  });

export const record: Responder<'record', Context> = async (request, context) => {
  const { standing, viewer } = await see(request, context);
  const { game, match } = standing;
  if (!game.record) throw lacks(standing, 'record');
  const headers = { 'content-disposition': `inline; filename="${match.id}.${game.record.extension}"` };
  return content(game.record.contentType, recordOf(standing, viewer)!, { headers });
};

export const listMoves: Responder<'listMoves', Context> = async (request, context) => {
  const { standing, viewer } = await see(request, context);
  return mapPage(pageOf(movesOf(standing), request.query), (step) => presentMove(standing, step, viewer));
};

export const listLegalMoves: Responder<'listLegalMoves', Context> = async (request, context) => {
  const { standing, viewer } = await see(request, context);
  const { game, match, state } = standing;
  if (!game.legalMoves) throw lacks(standing, 'list of legal moves');
  const turn = turnOf(standing);
  if (game.redeal && (match.rated || turn === null || !viewer.seats.includes(turn))) {
    throw new Problem('forbidden', 'Hints are only for the player to move, in an unrated game');
  }
  return pageOf(turn === null ? [] : game.legalMoves(state, context), request.query);
};
