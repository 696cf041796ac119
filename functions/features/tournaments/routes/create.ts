import type { output } from 'zod/v4/core';
import type { Game } from '../../../../shared/games/game.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { DEFAULT_TIE_BREAKS, type TieBreak } from '../../../../shared/tournament/tie-breaks.ts';
import { type Account, isAdmin } from '../../../platform/auth/accounts.ts';
import { callerOf } from '../../../platform/auth/caller.ts';
import type { ApiContext } from '../../../platform/feature.ts';
import { digestOfBody, idempotencyKeyOf, keyReused } from '../../../platform/http/idempotency.ts';
import { Problem } from '../../../platform/http/problem.ts';
import { handler } from '../../../platform/http/route.ts';
import { derivedId } from '../../../platform/secrets.ts';
import { contain } from '../../../platform/store/errors.ts';
import { idIn } from '../../../platform/store/layout.ts';
import { checkedTerms } from '../games.ts';
import { presentTournament } from '../present.ts';
import type { TournamentReply } from '../replies.ts';
import { newTournament } from '../requests.ts';
import { directedBy, listTournament } from '../store/rows.ts';
import { changeTournament, tournamentFrom, tournamentKey } from '../store/tournaments.ts';
import { hasEnded, type Tournament } from '../tournament.ts';
import { playerNamed } from './find.ts';

type NewTournament = output<typeof newTournament>;

const invalid = (detail: string): Problem => new Problem('invalid-request', detail);

function lengthOf({ system, rounds, cycles }: NewTournament): Pick<Tournament, 'rounds' | 'cycles'> {
  if (system === 'round-robin') {
    if (rounds !== undefined) throw invalid('rounds: those of a round robin follow from its entrants and its cycles');
    return { rounds: null, cycles: cycles ?? 1 };
  }
  if (cycles !== undefined) throw invalid('cycles: only a round robin has them');
  if (rounds === undefined) throw invalid('rounds: a Swiss needs to know how many');
  return { rounds, cycles: null };
}

function tieBreaksOf({ system, tieBreaks }: NewTournament, { kind, scores }: Game): readonly TieBreak[] {
  if (!tieBreaks) return [...(scores ? ['spread' as const] : []), ...DEFAULT_TIE_BREAKS[system]];
  if (tieBreaks.includes('spread') && !scores) throw invalid(`tieBreaks: ${kind} has no scores, and so no spread`);
  if (system === 'round-robin' && tieBreaks.some((name) => name.startsWith('buchholz'))) {
    throw invalid('tieBreaks: Buchholz splits nobody in a round robin, where all have the same opponents');
  }
  return tieBreaks;
}

/**
 * The index lags, so a burst of requests can pass the limit by a little. The tournaments themselves are read, so that
 * one which has just ended makes room at once.
 */
async function checkQuota(context: ApiContext, director: string, id: string): Promise<void> {
  const { table } = context;
  const limit = LIMITS.tournamentsPerDirector;
  const { entries } = await table.query(directedBy(director), 10 * limit);
  const others = entries.map(({ sk }) => idIn(sk)).filter((other) => other !== id);
  if (others.length < limit) return;
  const unfinished = (await table.get(others.map(tournamentKey))).filter((item) => {
    try {
      return item && !hasEnded(tournamentFrom(item));
    } catch (error) {
      return item && contain(context, item, error);
    }
  });
  if (unfinished.length < limit) return;
  throw new Problem('limit-reached', `Player ${director} directs ${limit} unfinished tournaments, which is the limit`);
}

async function create(context: ApiContext, creator: Account, id: string, body: NewTournament): Promise<Tournament> {
  const { name, kind, system, options = {}, clock = null, rated = false, metadata = {} } = body;
  const { visibility = 'unlisted', advance = 'manual', director: named = 'me' } = body;
  if (rated && !isAdmin(creator)) throw new Problem('forbidden', 'Only the admin key may create a rated tournament');
  const director = named === 'me' ? creator : await playerNamed(context, creator, 'director', named);
  const terms = { kind, options, clock, rated, visibility, metadata };
  const { game, shownOptions } = await checkedTerms(context, terms);
  const unwritten: Tournament = {
    id,
    revision: 0,
    attributes: {},
    createdAt: context.now(),
    origin: digestOfBody(body),
    name,
    director: director.id,
    system,
    ...lengthOf(body),
    advance,
    tieBreaks: tieBreaksOf(body, game),
    ...terms,
    shownOptions,
    entrants: [],
    paired: [],
    played: 0,
    cancelled: false,
    stalled: null,
    tasks: [],
  };
  if (!isAdmin(director)) await checkQuota(context, director.id, id);
  return (await changeTournament(context.table, unwritten, (it) => (it.revision === 0 ? it : undefined))).tournament;
}

export const createTournament = handler(
  { body: newTournament },
  async (request, context: ApiContext): Promise<TournamentReply> => {
    const creator = await callerOf(request, context);
    // The same key gives the same id, so a repeat finds the tournament that the first request made.
    const { key, given } = idempotencyKeyOf(request);
    const id = derivedId(creator.secret, `tournament ${key}`);
    const [earlier] = given ? await context.table.get([tournamentKey(id)]) : [];
    const tournament = earlier ? tournamentFrom(earlier) : await create(context, creator, id, request.body);
    if (tournament.origin !== digestOfBody(request.body)) throw keyReused();
    await listTournament(context.table, tournament.director, tournament);
    return presentTournament(tournament);
  },
);
