import type { Random } from '../../shared/random.ts';
import {
  ABSENT,
  BYE,
  type Outcome,
  type Pairing,
  type Points,
  type Tournament,
} from '../../shared/tournament/tournament.ts';

/** How a made-up event goes. Chances are in percent. */
export interface Habits {
  readonly draws: number;
  readonly forfeits: number;
  readonly absences: number;
  /** Who wins a decided game: the lower number more often, either, or always White. */
  readonly winner: 'favourite' | 'either' | 'white';
}

export const ORDINARY: Habits = { draws: 25, forfeits: 3, absences: 4, winner: 'favourite' };

export const newSwiss = (players: number, rounds: number): Tournament => ({
  name: 'Open',
  system: 'swiss',
  rounds,
  entrants: Array.from({ length: players }, (_, i) => ({ number: i + 1, name: `Player ${i + 1}`, outcomes: [] })),
});

const withOutcomes = (tournament: Tournament, outcomeOf: (number: number) => Outcome | undefined): Tournament => ({
  ...tournament,
  entrants: tournament.entrants.map((entrant) => {
    const outcome = outcomeOf(entrant.number);
    return outcome ? { ...entrant, outcomes: [...entrant.outcomes, outcome] } : entrant;
  }),
});

/** Some entrants ask to be left out of the next round. */
export const withAbsences = (tournament: Tournament, { absences }: Habits, random: Random): Tournament =>
  withOutcomes(tournament, () => {
    if (random(100) >= absences) return undefined;
    return random(2) === 0 ? ABSENT : { kind: 'absence', points: random(8) === 0 ? 1 : 0.5 };
  });

function whitePoints([white, black]: [number, number], { draws, winner }: Habits, random: Random): Points {
  if (random(100) < draws) return 0.5;
  const chance = { favourite: white < black ? 75 : 25, either: 50, white: 100 }[winner];
  return random(100) < chance ? 1 : 0;
}

/** The round is played. */
export function withResults(
  tournament: Tournament,
  { pairs, bye }: Pairing,
  habits: Habits,
  random: Random,
): Tournament {
  const outcomes = new Map<number | null, Outcome>([[bye, BYE]]);
  for (const [white, black] of pairs) {
    const points = whitePoints([white, black], habits, random);
    const isForfeit = random(100) < habits.forfeits;
    const outcome = (opponent: number, colour: 'white' | 'black', earned: Points): Outcome =>
      isForfeit
        ? { kind: 'forfeit', opponent, colour, points: earned === 1 ? 1 : 0 }
        : { kind: 'game', opponent, colour, points: earned };
    outcomes.set(white, outcome(black, 'white', points)).set(black, outcome(white, 'black', (1 - points) as Points));
  }
  return withOutcomes(tournament, (number) => outcomes.get(number));
}

/** Neighbours in a list meet, whatever the rules say. */
export const pairedInOrder = (numbers: readonly number[]): Pairing => ({
  pairs: numbers.flatMap((white, i): Pairing['pairs'] => {
    const black = numbers[i + 1];
    return i % 2 === 0 && black !== undefined ? [[white, black]] : [];
  }),
  bye: numbers.length % 2 === 1 ? (numbers.at(-1) ?? null) : null,
});
