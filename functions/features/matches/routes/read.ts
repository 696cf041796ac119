import type { Viewer } from '../../../../shared/games/game.ts';
import { asOf, firstToMove, type MatchState, movesOf, toMoveOf } from '../../../../shared/match/state.ts';
import type { Account } from '../../../platform/auth/accounts.ts';
import type { ApiContext } from '../../../platform/feature.ts';
import { mapPage, type Page, pageOf } from '../../../platform/http/paging.ts';
import { Problem } from '../../../platform/http/problem.ts';
import { content, empty, json, Reply } from '../../../platform/http/reply.ts';
import type { Request } from '../../../platform/http/request.ts';
import { type Handler, handler } from '../../../platform/http/route.ts';
import { hashOf } from '../../../platform/secrets.ts';
import { actionsFor, presentGame, presentMove, viewerFor } from '../present.ts';
import { recordOf } from '../record.ts';
import type { GameReply, LegalMove, PlayedMove } from '../replies.ts';
import { gameQuery, legalMovesQuery, pageQuery } from '../requests/read.ts';
import { upToDate } from '../store/changes.ts';
import { findMatch } from './find.ts';

/** A match, and who is reading it. */
interface Reading {
  readonly current: MatchState;
  readonly caller: Account | undefined;
  readonly viewer: Viewer;
}

async function read(request: Request, context: ApiContext): Promise<Reading> {
  const { caller, stored } = await findMatch(request, context);
  const { current } = await upToDate(context, stored);
  return { current, caller, viewer: viewerFor(current, caller) };
}

function rewind(current: MatchState, after: number): MatchState {
  const moves = movesOf(current);
  if (after > moves.length) throw new Problem('invalid-request', `after: the game has only ${moves.length} moves`);
  return asOf(current, moves[after]?.entry ?? current.match.log.length);
}

/** Shows the match now, or after some move. A caller who has this version gets 304 before any work goes into showing it. */
const position = (
  show: (shown: MatchState, reading: Reading, context: ApiContext) => Reply<unknown> | Promise<Reply<unknown>>,
): Handler<ApiContext> =>
  handler({ query: gameQuery }, async (request, context: ApiContext) => {
    const { after } = request.query;
    const reading = await read(request, context);
    const shown = after === undefined ? reading.current : rewind(reading.current, after);
    const { id, version } = shown.match;
    const etag = `"${version}-${hashOf(`${id} ${reading.caller?.id} ${reading.caller?.suspended} ${after}`).slice(0, 12)}"`;
    const headers = { etag, 'cache-control': 'private, no-cache', vary: 'authorization, act-as' };
    const seen = request.headers['if-none-match'];
    if (seen === '*' || seen?.includes(etag)) return empty(304, headers);
    const reply = await show(shown, reading, context);
    return new Reply(reply.body, { ...reply.headers, ...headers });
  });

const lacks = ({ game }: MatchState, part: string): Problem =>
  new Problem('not-found', `A game of ${game.kind} has no ${part}`);

function pictureOf(shown: MatchState): string {
  if (!shown.game.picture) throw lacks(shown, 'picture');
  return shown.game.picture(shown.state);
}

export const getGame = position((shown, { current, caller, viewer }) =>
  json<GameReply>({ ...presentGame(shown, caller, viewer), ...actionsFor(current, caller) }),
);

export const textBoard = position(({ game, state }, { viewer }) =>
  content('text/plain', `${game.board(state, viewer)}\n`),
);

export const svgBoard = position((shown) =>
  content('image/svg+xml', pictureOf(shown), {
    headers: { 'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'" },
  }),
);

export const pngBoard = position(async (shown, _, { assets }) => {
  const picture = pictureOf(shown);
  const { toPng } = await import('./png.ts');
  return content('image/png', await toPng(picture, assets));
});

export const record = handler({}, async (request, context: ApiContext) => {
  const { current, viewer } = await read(request, context);
  const { game, match } = current;
  const text = await recordOf(context, current, viewer);
  if (!game.record || text === undefined) throw lacks(current, 'record');
  const headers = { 'content-disposition': `inline; filename="${match.id}.${game.record.extension}"` };
  return content(game.record.contentType, text, { headers });
});

export const listMoves = handler(
  { query: pageQuery },
  async (request, context: ApiContext): Promise<Page<PlayedMove>> => {
    const { current, viewer } = await read(request, context);
    return mapPage(pageOf(movesOf(current), request.query), (step) => presentMove(current, step, viewer));
  },
);

export const listLegalMoves = handler(
  { query: legalMovesQuery },
  async (request, context: ApiContext): Promise<Page<LegalMove>> => {
    const { current, viewer } = await read(request, context);
    const { game, match, state } = current;
    if (!game.legalMoves) throw lacks(current, 'list of legal moves');
    if (game.allowsHints?.(match.setup) === false) throw new Problem('forbidden', 'This game is played without hints');
    const asked = request.query.seat ?? firstToMove(current, viewer.seats);
    const seat = toMoveOf(current).find((each) => asked === undefined || each === asked);
    if (game.redeal && (match.rated || seat === undefined || !viewer.seats.includes(seat))) {
      throw new Problem('forbidden', 'Hints are only for the player to move, in an unrated game');
    }
    const { random, lexicons } = context;
    return pageOf(seat === undefined ? [] : game.legalMoves(state, { random, lexicons, seat }), request.query);
  },
);
