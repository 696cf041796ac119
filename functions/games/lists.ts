import { type Status, seatsHeld } from '../../shared/match/match.ts';
import { type MatchState, movesOf, turnOf } from '../../shared/match/state.ts';
import { excerpt } from '../../shared/text.ts';
import { limitOf } from '../http/paging.ts';
import { Problem } from '../http/problem.ts';
import type { Responder } from '../http/serve.ts';
import { isPresent, ratingIn, readAccounts } from '../store/accounts.ts';
import { isDeployed, upToDate } from '../store/changes.ts';
import { idIn, MATCH_PREFIX, SHELVES, type Shelf } from '../store/layout.ts';
import { isInLobby, readMatches } from '../store/matches.ts';
import type { Place } from '../store/table.ts';
import { type Context, callerOf, isAdmin, ownPlayer } from './caller.ts';
import { gameOfKind } from './create.ts';
import { presentGame, presentMove, recordOf, viewerFor } from './present.ts';
import { readPage } from './read-page.ts';

const GAMES_PER_EXPORT = 25;
const BYTES_PER_EXPORT = 3_000_000;

/** A list is only a way to find games. Each is read afresh, and shown only if `show` finds that it still belongs. */
const showing =
  <Item>(context: Context, show: (standing: MatchState) => Item | undefined) =>
  async (places: readonly Place[]): Promise<(Item | undefined)[]> => {
    const ids = places.map(({ pk, sk }) => idIn(pk.startsWith(MATCH_PREFIX) ? pk : sk));
    const shown = (await readMatches(context.table, ids)).map(async (filed, index) => {
      if (!filed || !isDeployed(context, filed.match) || ids.indexOf(filed.match.id) !== index) return undefined;
      return show((await upToDate(context, filed)).standing);
    });
    return Promise.all(shown);
  };

function shelfOf(player: string, status: Status | undefined, onlyMyTurn: boolean): Shelf {
  if (onlyMyTurn || status === 'waiting' || status === 'active') return SHELVES.liveGamesOf(player);
  return status ? SHELVES.pastGamesOf(player, status) : SHELVES.gamesOf(player);
}

export const listPlayerGames: Responder<'listPlayerGames', Context> = async (request, context) => {
  const { caller, player } = await ownPlayer(request, context);
  const { status, turn } = request.query;
  const belongs = (standing: MatchState) =>
    (!status || standing.status === status) &&
    (!turn || seatsHeld(standing.match, player.id).includes(turnOf(standing)!));
  const load = showing(context, (standing) => (belongs(standing) ? presentGame(standing, caller) : undefined));
  return readPage(context.table, shelfOf(player.id, status, turn === 'mine'), request.query, load);
};

export const listGames: Responder<'listGames', Context> = async (request, context) => {
  const caller = await callerOf(request, context);
  const { kind, status, lobby = !isAdmin(caller) } = request.query;
  if (kind !== undefined) gameOfKind(context, kind);
  if (!lobby && !isAdmin(caller)) throw new Problem('forbidden', 'Only the admin key may list games outside the lobby');
  const belongs = ({ match, ...standing }: MatchState) =>
    (!kind || match.kind === kind) && (!status || standing.status === status) && (!lobby || isInLobby(match));
  const load = showing(context, (standing) => (belongs(standing) ? presentGame(standing, caller) : undefined));
  return readPage(context.table, lobby ? SHELVES.lobby : SHELVES.allGames, request.query, load);
};

export const exportGames: Responder<'exportGames', Context> = async (request, context) => {
  const caller = await callerOf(request, context);
  if (!isAdmin(caller)) throw new Problem('forbidden', 'Only the admin key may export games');
  const load = showing(context, (standing) => {
    const viewer = viewerFor(standing, caller);
    const moves = movesOf(standing).map((step) => presentMove(standing, step, viewer));
    return { game: presentGame(standing, caller), moves, record: recordOf(standing, viewer) ?? null };
  });
  let bytes = 0;
  const fits = (item: unknown) => {
    bytes += Buffer.byteLength(JSON.stringify(item));
    return bytes <= BYTES_PER_EXPORT;
  };
  const paging = { ...request.query, limit: Math.min(limitOf(request.query), GAMES_PER_EXPORT) };
  return readPage(context.table, { ...SHELVES.allGames, descending: false }, paging, load, fits);
};

export const leaderboard: Responder<'leaderboard', Context> = async (request, context) => {
  await callerOf(request, context);
  const kind = request.params.kind!;
  if (!context.games.some((game) => game.kind === kind))
    throw new Problem('not-found', `There is no game "${excerpt(kind)}"`);
  const page = await readPage(context.table, SHELVES.leaderboard(kind), request.query, async (places) => {
    const ids = places.map(({ pk }) => idIn(pk));
    return (await readAccounts(context.table, ids)).map((player, index) => {
      const rating = isPresent(player) && ids.indexOf(player.id) === index && ratingIn(player, kind);
      return rating
        ? { player: player.id, name: player.name, rating: Math.round(rating.rating), games: rating.games }
        : undefined;
    });
  });
  return { ...page, items: page.items.toSorted((one, other) => other.rating - one.rating) };
};
