import type { output } from 'zod/v4/core';
import { seatsHeld } from '../../../../shared/match/match.ts';
import { firstToMove, isOver, type MatchState, movesOf } from '../../../../shared/match/state.ts';
import { isAdmin } from '../../../platform/auth/accounts.ts';
import { callerOf, ownPlayer } from '../../../platform/auth/caller.ts';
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

/** An exported game has each of its moves described, which takes far longer than showing its last. */
const [GAMES_PER_EXPORT, STORED_BYTES_PER_EXPORT] = [25, 100_000];

/** A list is only a way to find games. Each is read afresh, and shown only if `show` finds that it still belongs. */
const gamesIn = <Shown>(
  context: ApiContext,
  range: Range,
  show: (current: MatchState) => Shown | undefined | Promise<Shown>,
): StoredList<Shown> => ({
  range,
  keyOf: (entry) => matchKey(idIn(isOfKind(MATCH, entry) ? entry.pk : entry.sk)),
  show: async (item) => show((await upToDate(context, matchFrom(item))).current),
});

function rangeFor(player: string, { status, turn, over }: output<typeof playerGamesQuery>): Range {
  if (over) return endingsOf(player);
  if (over === false || turn || status === 'waiting' || status === 'active') return liveGamesOf(player);
  return status ? pastGamesOf(player, status) : gamesOf(player);
}

export const listPlayerGames = handler({ query: playerGamesQuery }, async (request, context: ApiContext) => {
  const { caller, player } = await ownPlayer(request, context);
  const { status, turn, over } = request.query;
  const belongs = (current: MatchState) =>
    (!status || current.status === status) &&
    (over === undefined || isOver(current) === over) &&
    (!turn || firstToMove(current, seatsHeld(current.match, player.id)) !== undefined);
  const show = (current: MatchState) => (belongs(current) ? presentGame(current, caller) : undefined);
  return readPage(context, gamesIn(context, rangeFor(player.id, request.query), show), request.query);
});

export const listGames = handler({ query: gamesQuery }, async (request, context: ApiContext) => {
  const caller = await callerOf(request, context);
  const { kind, status, lobby = !isAdmin(caller) } = request.query;
  if (kind !== undefined) loaderOfKind(context, kind);
  if (!lobby && !isAdmin(caller)) throw new Problem('forbidden', 'Only the admin key may list games outside the lobby');
  const belongs = ({ match, ...current }: MatchState) =>
    (!kind || match.kind === kind) && (!status || current.status === status) && (!lobby || isInLobby(match));
  const show = (current: MatchState) => (belongs(current) ? presentGame(current, caller) : undefined);
  return readPage(context, gamesIn(context, lobby ? LOBBY : ALL_GAMES, show), request.query);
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
