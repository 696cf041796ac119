import { splitByDirectEncounter } from './direct-encounter.ts';
import { DEFAULT_TIE_BREAKS, type TieBreak, type TieBreakValues, tieBreakValues, worthOf } from './tie-breaks.ts';
import { byNumber, outcomesOf, pointsOf, roundsHeld, splitBy, type Tournament } from './tournament.ts';

export interface Standing {
  readonly number: number;
  readonly name: string;
  /** Shared by those who are level on everything: 1, 2, 2, 4. */
  readonly rank: number;
  readonly points: number;
  readonly tieBreaks: Partial<TieBreakValues>;
}

export interface StandingsOptions {
  /** How many rounds count. Default: all that were held. */
  readonly rounds?: number;
  /** In the order in which they apply. Default: the system's. */
  readonly tieBreaks?: readonly TieBreak[];
}

/** Every entrant, by rank and then by number. */
export function standingsOf(tournament: Tournament, options: StandingsOptions = {}): Standing[] {
  const { system } = tournament;
  const { rounds = roundsHeld(tournament), tieBreaks = DEFAULT_TIE_BREAKS[system] } = options;
  const entrants = tournament.entrants.map((entrant) => ({ ...entrant, outcomes: outcomesOf(entrant, rounds) }));
  const worth = new Map(entrants.map(({ number, outcomes }) => [number, worthOf(system, outcomes)]));
  const rows = entrants.map((entrant) => ({
    ...entrant,
    points: pointsOf(entrant.outcomes),
    values: tieBreakValues(system, entrant.outcomes, (number) => worth.get(number) ?? 0),
  }));

  let groups = splitBy(rows, ({ points }) => points);
  for (const name of tieBreaks) {
    groups = groups.flatMap((tied) =>
      name === 'direct-encounter' ? splitByDirectEncounter(tied, system) : splitBy(tied, ({ values }) => values[name]),
    );
  }

  const valued = tieBreaks.filter((name) => name !== 'direct-encounter');
  const standings: Standing[] = [];
  for (const group of groups) {
    const rank = standings.length + 1;
    for (const { number, name, points, values } of group.sort(byNumber)) {
      const shown = Object.fromEntries(valued.map((tieBreak) => [tieBreak, values[tieBreak]]));
      standings.push({ number, name, rank, points, tieBreaks: shown });
    }
  }
  return standings;
}
