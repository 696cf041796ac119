// The caller's own tournaments come from their rows, and the others from the index of public ones. So no entry, and no
// cursor, ever names a tournament that the caller may not find.
import { isAdmin } from '../../../platform/auth/accounts.ts';
import { callerOf } from '../../../platform/auth/caller.ts';
import type { ApiContext } from '../../../platform/feature.ts';
import { limitOf, type Page, type Paging, readCursor, writeCursor } from '../../../platform/http/paging.ts';
import { handler } from '../../../platform/http/route.ts';
import { readPage, type StoredList } from '../../../platform/http/stored-page.ts';
import { isOfKind } from '../../../platform/store/item.ts';
import { idIn, type Range } from '../../../platform/store/layout.ts';
import { presentTournament } from '../present.ts';
import type { TournamentReply } from '../replies.ts';
import { tournamentsQuery } from '../requests.ts';
import { TOURNAMENT } from '../store/items.ts';
import { tournamentsOf } from '../store/rows.ts';
import { ALL_TOURNAMENTS, PUBLIC_TOURNAMENTS, tournamentFrom, tournamentKey } from '../store/tournaments.ts';
import { isInvolved, statusOf, type Tournament } from '../tournament.ts';

/** Which of the lists, and the cursor in it. */
type Position = [list: number, cursor?: string];

const isPosition = (value: unknown): value is Position =>
  Array.isArray(value) && [0, 1].includes(value[0]) && (value.length === 1 || typeof value[1] === 'string');

/** A page of several lists, one after the other. */
async function readChain<Shown>(context: ApiContext, lists: StoredList<Shown>[], paging: Paging): Promise<Page<Shown>> {
  const [first, cursor] = paging.cursor === undefined ? [0] : readCursor(paging.cursor, isPosition);
  const items: Shown[] = [];
  for (const [index, list] of [...lists.entries()].slice(first)) {
    const limit = limitOf(paging) - items.length;
    if (limit === 0) return { items, next: writeCursor([index]) };
    const page = await readPage(context, list, { limit, cursor: index === first ? cursor : undefined });
    items.push(...page.items);
    if (page.next !== null) return { items, next: writeCursor([index, page.next]) };
  }
  return { items, next: null };
}

export const listTournaments = handler({ query: tournamentsQuery }, async (request, context: ApiContext) => {
  const caller = await callerOf(request, context);
  const { mine, status, kind } = request.query;
  const fits = (tournament: Tournament) =>
    (!kind || tournament.kind === kind) && (!status || statusOf(tournament) === status);

  const listOf = (range: Range, isOwn: boolean | undefined): StoredList<TournamentReply> => ({
    range,
    keyOf: (entry) => tournamentKey(idIn(isOfKind(TOURNAMENT, entry) ? entry.pk : entry.sk)),
    show(item) {
      const tournament = tournamentFrom(item);
      const belongs = isOwn === undefined || isInvolved(tournament, caller.id) === isOwn;
      return belongs && fits(tournament) ? presentTournament(tournament) : undefined;
    },
  });
  if (isAdmin(caller)) return readChain(context, [listOf(ALL_TOURNAMENTS, mine)], request.query);
  const own = mine === false ? [] : [listOf(tournamentsOf(caller.id), true)];
  return readChain(context, mine ? own : [...own, listOf(PUBLIC_TOURNAMENTS, false)], request.query);
});
