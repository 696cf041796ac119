import type { ApiContext } from '../../../platform/feature.ts';
import { Problem } from '../../../platform/http/problem.ts';
import { empty } from '../../../platform/http/reply.ts';
import { handler } from '../../../platform/http/route.ts';
import { presentTournament } from '../present.ts';
import type { TournamentReply } from '../replies.ts';
import { tournamentChanges } from '../requests.ts';
import { changeTournament } from '../store/tournaments.ts';
import { type Tournament, withoutByes } from '../tournament.ts';
import { checkNotEnded, ownTournament } from './find.ts';

/** A bye goes with its round. */
function withRounds(tournament: Tournament, rounds: number): Tournament {
  const { system, paired, entrants } = tournament;
  if (system === 'round-robin') {
    throw new Problem('invalid-request', 'rounds: those of a round robin follow from its entrants and its cycles');
  }
  if (rounds < paired.length) {
    throw new Problem('action-not-allowed', `Round ${paired.length} has been paired, so there can be no fewer rounds`);
  }
  return {
    ...tournament,
    rounds,
    entrants: entrants.map((entrant) => withoutByes(entrant, (round) => round > rounds)),
  };
}

export const updateTournament = handler(
  { body: tournamentChanges },
  async (request, context: ApiContext): Promise<TournamentReply> => {
    const { body } = request;
    const found = await ownTournament(request, context);
    const { tournament } = await changeTournament(context.table, found.tournament, (latest) => {
      const changed = { ...latest, ...body };
      if (JSON.stringify(changed) === JSON.stringify(latest) && latest.stalled === null) return undefined;
      checkNotEnded(latest);
      return body.rounds === undefined ? changed : withRounds(changed, body.rounds);
    });
    return presentTournament(tournament);
  },
);

export const cancelTournament = handler({}, async (request, context: ApiContext) => {
  const { tournament } = await ownTournament(request, context);
  await changeTournament(context.table, tournament, (latest) => {
    if (latest.cancelled) return undefined;
    checkNotEnded(latest);
    return { ...latest, cancelled: true };
  });
  return empty(204);
});
