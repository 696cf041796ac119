import type { output } from 'zod/v4/core';
import { isInRange, type Match, playersOf, seatsHeld, seatsWhere } from '../../../../shared/match/match.ts';
import { firstToMove, isOver, type MatchState, movesOf } from '../../../../shared/match/state.ts';
import { type Account, isAdmin } from '../../../platform/auth/accounts.ts';
import { callerOf, playerInPath } from '../../../platform/auth/caller.ts';
import type { ApiContext } from '../../../platform/feature.ts';
import { limitOf } from '../../../platform/http/paging.ts';
import { Problem } from '../../../platform/http/problem.ts';
import { handler } from '../../../platform/http/route.ts';
import { readPage, type StoredList } from '../../../platform/http/stored-page.ts';
import { UnreadableItem } from '../../../platform/store/errors.ts';
import { type Item, isOfKind } from '../../../platform/store/item.ts';
import { idIn, type Range } from '../../../platform/store/layout.ts';
import { presentGame, presentMove, viewerFor } from '../present.ts';
import { recordOf } from '../record.ts';
import type { Export } from '../replies.ts';
import { gamesQuery, pageQuery, playerGamesQuery } from '../requests/read.ts';
import { upToDate } from '../store/changes.ts';
import { MATCH } from '../store/items.ts';
import { ALL_GAMES, isInLobby, LOBBY, matchFrom, matchKey } from '../store/matches.ts';
import { endingsOf, gamesOf, liveGamesOf, pastGamesOf } from '../store/rows.ts';
import { loaderOfKind } from './find.ts';
import { joinerOf } from './join.ts';

/** An exported game has each of its moves described, which takes far longer than showing its last. */
const [GAMES_PER_EXPORT, STORED_BYTES_PER_EXPORT] = [25, 100_000];

/**
 * A list is only a way to find games. Each is read afresh, and shown only if `show` finds that it still belongs. One whose
 * terms do not fit is not replayed.
 */
const gamesIn = <Shown>(
  context: ApiContext,
  range: Range,
  show: (current: MatchState) => Shown | undefined | Promise<Shown>,
  fits: (match: Match) => boolean = () => true,
): StoredList<Shown> => ({
  range,
  keyOf: (entry) => matchKey(idIn(isOfKind(MATCH, entry) ? entry.pk : entry.sk)),
  async show(item) {
    const stored = matchFrom(item);
    return fits(stored.match) ? show((await upToDate(context, stored)).current) : undefined;
  },
});

function rangeFor(player: string, { status, turn, over }: output<typeof playerGamesQuery>): Range {
  if (over) return endingsOf(player);
  if (over === false || turn || status === 'waiting' || status === 'active') return liveGamesOf(player);
  return status ? pastGamesOf(player, status) : gamesOf(player);
}

export const listPlayerGames = handler({ query: playerGamesQuery }, async (request, context: ApiContext) => {
  const { caller, player } = await playerInPath(request, context);
  const { kind, status, turn, over } = request.query;
  if (kind !== undefined) loaderOfKind(context, kind);
  const opponent = request.query.opponent === 'me' ? caller.id : request.query.opponent;
  const seesAll = caller.id === player.id || isAdmin(caller);
  const fits = (match: Match) =>
    (seesAll || match.visibility === 'public') &&
    (!kind || match.kind === kind) &&
    (!opponent || seatsWhere(match, (seat) => seat.player === opponent).length > Number(opponent === player.id));
  const belongs = (current: MatchState) =>
    (!status || current.status === status) &&
    (over === undefined || isOver(current) === over) &&
    (!turn || firstToMove(current, seatsHeld(current.match, player.id)) !== undefined);
  const show = (current: MatchState) => (belongs(current) ? presentGame(current, caller) : undefined);
  const games = gamesIn(context, rangeFor(player.id, request.query), show, fits);
  return readPage(context, { ...games, secret: seesAll ? undefined : caller.secret }, request.query);
});

const isOpenTo = (match: Match, caller: Account): boolean =>
  isAdmin(caller) ||
  playersOf(match).includes(caller.id) ||
  isInRange(joinerOf(caller, match.kind).rating, match.seek?.ratingRange ?? null);

export const listGames = handler({ query: gamesQuery }, async (request, context: ApiContext) => {
  const caller = await callerOf(request, context);
  const { kind, status, lobby = !isAdmin(caller) } = request.query;
  if (kind !== undefined) loaderOfKind(context, kind);
  if (!lobby && !isAdmin(caller)) throw new Problem('forbidden', 'Only the admin key may list games outside the lobby');
  const fits = (match: Match) => (!kind || match.kind === kind) && isOpenTo(match, caller);
  const belongs = (current: MatchState) =>
    (!status || current.status === status) && (!lobby || isInLobby(current.match));
  const show = (current: MatchState) => (belongs(current) ? presentGame(current, caller) : undefined);
  const games = gamesIn(context, lobby ? LOBBY : ALL_GAMES, show, fits);
  return readPage(context, { ...games, secret: isAdmin(caller) ? undefined : caller.secret }, request.query);
});

function whyUnreadable({ pk }: Item, error: unknown): Export['unreadable'][number] {
  if (error instanceof UnreadableItem) return { id: idIn(pk), reason: error.reason, detail: error.message };
  return { id: idIn(pk), reason: 'faulty-game', detail: 'Its game failed to show it. The log has the error' };
}

export const exportGames = handler({ query: pageQuery }, async (request, context: ApiContext): Promise<Export> => {
  const caller = await callerOf(request, context);
  if (!isAdmin(caller)) throw new Problem('forbidden', 'Only the admin key may export games');
  const games = gamesIn(context, { ...ALL_GAMES, descending: false }, async (current) => {
    const viewer = viewerFor(current, caller);
    const moves = movesOf(current).map((step) => presentMove(current, step, viewer));
    return { game: presentGame(current, caller), moves, record: (await recordOf(context, current, viewer)) ?? null };
  });
  const unreadable: Export['unreadable'][number][] = [];
  const page = await readPage(
    context,
    {
      ...games,
      storedBytes: STORED_BYTES_PER_EXPORT,
      onSkipped: (item, error) => unreadable.push(whyUnreadable(item, error)),
    },
    { ...request.query, limit: Math.min(limitOf(request.query), GAMES_PER_EXPORT) },
  );
  return { ...page, unreadable };
});
