import type { ApiContext } from '../../../platform/feature.ts';
import { Problem } from '../../../platform/http/problem.ts';
import { json } from '../../../platform/http/reply.ts';
import { handler } from '../../../platform/http/route.ts';
import { withNextRound } from '../next-round.ts';
import { presentRound } from '../present.ts';
import { newRound } from '../requests.ts';
import { readResults } from '../store/results.ts';
import { changeTournament } from '../store/tournaments.ts';
import { checkNotEnded, ownTournament } from './find.ts';

export const pairRound = handler({ body: newRound }, async (request, context: ApiContext) => {
  const { round } = request.body;
  const found = await ownTournament(request, context);
  const { tournament, isWritten } = await changeTournament(context.table, found.tournament, (latest) => {
    const next = latest.paired.length + 1;
    if (round < next) return undefined;
    checkNotEnded(latest);
    if (round > next) throw new Problem('action-not-allowed', `The next round is ${next}, not ${round}`);
    return withNextRound(context, latest);
  });
  const results = isWritten ? undefined : await readResults(context.table, { id: tournament.id, round });
  return json(presentRound(tournament, round, results), { status: isWritten ? 201 : 200 });
});
