// A stored tournament as pairing, standings and TRF take it: what each round held for each entrant.
import { ABSENT, BYE, type Tournament as CrossTable, type Outcome } from '../../../shared/tournament/tournament.ts';
import { type Board, boardsOf, endingOf, roundsComplete } from './boards.ts';
import type { Ending, Results } from './store/results.ts';
import { seeded, type Tournament } from './tournament.ts';

const NAMELESS = 'Deleted player';

/** A game that was annulled or aborted is a forfeit for both. */
function outcomeAt({ numbers }: Board, seat: number, ending: Ending | undefined): Outcome {
  const { result, scores } = ending ?? {};
  const against =
    seat === 0
      ? ({ opponent: numbers[1], colour: 'white' } as const)
      : ({ opponent: numbers[0], colour: 'black' } as const);
  const hasWon = result?.winners.includes(seat);
  if (!result || result.reason === 'forfeit') return { kind: 'forfeit', ...against, points: hasWon ? 1 : 0 };
  const points = result.winners.length !== 1 ? 0.5 : hasWon ? 1 : 0;
  return { kind: 'game', ...against, points, spread: (scores?.[seat] ?? 0) - (scores?.[1 - seat] ?? 0) };
}

/** By pairing number, for those who were paired. */
function outcomesIn(tournament: Tournament, round: number, results: Results | undefined): Map<number, Outcome> {
  const outcomes = new Map<number, Outcome>();
  for (const board of boardsOf(tournament, round)) {
    const ending = endingOf(board, results);
    for (const [seat, number] of board.numbers.entries()) outcomes.set(number, outcomeAt(board, seat, ending));
  }
  const bye = tournament.paired[round - 1]?.bye;
  if (bye && tournament.system === 'swiss') outcomes.set(bye, BYE);
  return outcomes;
}

/** It holds the complete rounds. */
export function crossTableOf(tournament: Tournament, results: readonly Results[]): CrossTable {
  const { name, system, rounds, cycles } = tournament;
  const complete = results
    .slice(0, roundsComplete(tournament, results))
    .map((each, index) => outcomesIn(tournament, index + 1, each));
  const entrants = seeded(tournament).map((entrant, index) => ({
    number: index + 1,
    name: entrant.name ?? NAMELESS,
    rating: entrant.rating,
    outcomes: complete.map((outcomes, past) => {
      const points = entrant.byes?.[past + 1];
      return outcomes.get(index + 1) ?? (points ? { kind: 'absence' as const, points } : ABSENT);
    }),
  }));
  return { name, system, rounds: rounds ?? undefined, cycles: cycles ?? undefined, entrants };
}
