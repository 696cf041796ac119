import { pairRound } from '../../../shared/tournament/pairing.ts';
import { roundRobinRounds } from '../../../shared/tournament/round-robin.ts';
import { ABSENT, type Tournament as CrossTable } from '../../../shared/tournament/tournament.ts';
import type { StoreContext } from '../../platform/feature.ts';
import { orProblem, Problem } from '../../platform/http/problem.ts';
import { UnreadableItem } from '../../platform/store/errors.ts';
import { readPlayers } from '../matches/index.ts';
import { endingOf, gamesOf } from './boards.ts';
import { crossTableOf } from './cross-table.ts';
import { withPlayers } from './entrants.ts';
import { deployedTerms, latestResults } from './games.ts';
import type { Results } from './store/results.ts';
import { hasStarted, isIn, type Round, seeded, type Tournament, withoutByes } from './tournament.ts';

function checkComplete(tournament: Tournament, results: readonly Results[]): void {
  const round = tournament.paired.length;
  const running = gamesOf(tournament, round).filter((board) => !endingOf(board, results.at(-1)));
  if (running.length === 0) return;
  const boards = `board${running.length > 1 ? 's' : ''} ${running.map(({ board }) => board).join(', ')}`;
  throw new Problem('action-not-allowed', `Round ${round} is still being played, on ${boards}`);
}

/** Gives out the pairing numbers. A round robin has no place for one who withdrew before it began. */
function started(tournament: Tournament): Tournament {
  const { system, cycles } = tournament;
  if (system === 'swiss') return { ...tournament, entrants: seeded(tournament) };
  const entrants = seeded(tournament).filter(isIn);
  return { ...tournament, entrants, rounds: roundRobinRounds(entrants.length, cycles ?? 1) };
}

function roundOf({ system, entrants }: Tournament, table: CrossTable, round: number): Round {
  const absentees = entrants.flatMap((each, index) =>
    isIn(each) && each.byes?.[round] === undefined ? [] : [index + 1],
  );
  const present = entrants.length - absentees.length;
  if (present < 2 && (system === 'swiss' || round === 1)) {
    throw new Problem('no-pairing', `Round ${round} needs two players, and has ${present}`);
  }
  if (system === 'round-robin') return { ...orProblem(pairRound(table, round)), leavers: absentees };
  const marked = table.entrants.map((each) =>
    absentees.includes(each.number) ? { ...each, outcomes: [...each.outcomes, ABSENT] } : each,
  );
  return orProblem(pairRound({ ...table, entrants: marked }, round));
}

/** The tournament with one more round paired. A `Problem` says why there can be none. */
export async function withNextRound(context: StoreContext, known: Tournament): Promise<Tournament> {
  const round = known.paired.length + 1;
  const results = await latestResults(context, known);
  checkComplete(known, results);
  if (hasStarted(known) && known.paired.length === known.rounds) {
    throw new Problem('action-not-allowed', `Round ${known.rounds} was the last`);
  }
  await deployedTerms(context, known).catch((error) => {
    throw error instanceof UnreadableItem ? new Problem('action-not-allowed', error.message) : error;
  });

  const accounts = await readPlayers(
    context,
    known.entrants.filter(isIn).map(({ player }) => player),
  );
  const present = withPlayers(known, accounts.values()) ?? known;
  const tournament = hasStarted(present) ? present : started(present);
  const next = {
    ...tournament,
    // One who has withdrawn earns nothing, whatever bye they had asked for.
    entrants: tournament.entrants.map((entrant) => withoutByes(entrant, (each) => each === round && !isIn(entrant))),
    paired: [...tournament.paired, roundOf(tournament, crossTableOf(tournament, results), round)],
  };
  return { ...next, played: gamesOf(next, round).length === 0 ? round : round - 1 };
}
