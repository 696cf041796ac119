import { viewerAt } from '../../../../shared/match/state.ts';
import { excerpt } from '../../../../shared/text.ts';
import { writeTrf } from '../../../../shared/tournament/trf/writer.ts';
import type { ApiContext } from '../../../platform/feature.ts';
import { mapPage, pageOf } from '../../../platform/http/paging.ts';
import { Problem } from '../../../platform/http/problem.ts';
import { content } from '../../../platform/http/reply.ts';
import type { Request } from '../../../platform/http/request.ts';
import { handler } from '../../../platform/http/route.ts';
import { load } from '../../../platform/loader.ts';
import { matchFrom, recordOf, upToDate } from '../../matches/index.ts';
import { crossTableOf } from '../cross-table.ts';
import { readGames } from '../games.ts';
import { presentRound, presentStandings, presentTournament, withRounds } from '../present.ts';
import { standingsQuery } from '../requests.ts';
import { readAllResults, readResults } from '../store/results.ts';
import type { Tournament } from '../tournament.ts';
import { findTournament } from './find.ts';

const named = (filename: string) => ({ headers: { 'content-disposition': `inline; filename="${filename}"` } });

async function findRound(request: Request, context: ApiContext): Promise<{ tournament: Tournament; round: number }> {
  const { tournament } = await findTournament(request, context);
  const round = request.param('round');
  if (/^[1-9]\d*$/.test(round) && Number(round) <= tournament.paired.length)
    return { tournament, round: Number(round) };
  throw new Problem('not-found', `Round ${excerpt(round, 20)} has not been paired`);
}

export const getTournament = handler({}, async (request, context: ApiContext) =>
  presentTournament((await findTournament(request, context)).tournament),
);

export const getRound = handler({}, async (request, context: ApiContext) => {
  const { tournament, round } = await findRound(request, context);
  return presentRound(tournament, round, await readResults(context.table, { id: tournament.id, round }));
});

export const listStandings = handler({ query: standingsQuery }, async (request, context: ApiContext) => {
  const { tournament } = await findTournament(request, context);
  const results = await readAllResults(context.table, tournament);
  const page = pageOf(presentStandings(tournament, results), request.query);
  return request.query.crossTable ? mapPage(page, withRounds(tournament, results)) : page;
});

export const tournamentRecord = handler({}, async (request, context: ApiContext) => {
  const { tournament } = await findTournament(request, context);
  const table = crossTableOf(tournament, await readAllResults(context.table, tournament));
  return content('text/plain', writeTrf(table, { tieBreaks: tournament.tieBreaks }), named(`${tournament.id}.trf`));
});

export const roundRecord = handler({}, async (request, context: ApiContext) => {
  const { tournament, round } = await findRound(request, context);
  const { id, name, kind } = tournament;
  const loader = context.games.get(kind);
  const format = loader && (await load(loader)).record;
  if (!format) throw new Problem('not-found', `A game of ${kind} has no record here`);
  const items = (await readGames(context.table, tournament, round)).flatMap(({ item }) => item ?? []);
  const records = items.map(async (item) => {
    const { current } = await upToDate(context, matchFrom(item));
    return recordOf(context, current, viewerAt(current, []), { name, round });
  });
  return content(
    format.contentType,
    (await Promise.all(records)).join('\n'),
    named(`${id}-${round}.${format.extension}`),
  );
});
