export const SYSTEMS = ['swiss', 'round-robin'] as const;
export type System = (typeof SYSTEMS)[number];

/** In a game without colours, White has the first seat. */
export type Colour = 'white' | 'black';

export type Points = 0 | 0.5 | 1;

/** What one round held for one entrant. An `opponent` is a pairing number. */
export type Outcome =
  | {
      readonly kind: 'game';
      readonly opponent: number;
      readonly colour: Colour;
      readonly points: Points;
      /** In a game with scores, the entrant's less the opponent's. */
      readonly spread?: number;
    }
  /** Paired, but not played. Both may lose. */
  | { readonly kind: 'forfeit'; readonly opponent: number; readonly colour: Colour | null; readonly points: 0 | 1 }
  /** Left over by a Swiss pairing. */
  | { readonly kind: 'bye'; readonly points: 1 }
  /** Left out of the pairing: a bye that was asked for, a round missed, or sitting out in a round robin. */
  | { readonly kind: 'absence'; readonly points: Points };

export interface Entrant {
  /** The pairing number. */
  readonly number: number;
  readonly name: string;
  readonly rating?: number;
  /**
   * From round 1. A round that was held and is missing here is an absence for no points.
   * An absence written for a round still to come leaves the entrant out of its pairing.
   */
  readonly outcomes: readonly Outcome[];
}

export interface Tournament {
  readonly name: string;
  readonly system: System;
  /** The rounds planned in a Swiss. Without it, no round is the last. */
  readonly rounds?: number;
  /** How often each two meet in a round robin: 1, the default, or 2. */
  readonly cycles?: number;
  /** The colour of the top board's higher player in round 1 of a Swiss. Default: white. */
  readonly firstColour?: Colour;
  readonly entrants: readonly Entrant[];
}

/** One round, in pairing numbers. */
export interface Pairing {
  /** White and Black, from the top board down. */
  readonly pairs: [white: number, black: number][];
  /** Who has the bye in a Swiss, or sits out in a round robin. */
  readonly bye: number | null;
}

export const ABSENT: Outcome = { kind: 'absence', points: 0 };
export const BYE: Outcome = { kind: 'bye', points: 1 };

export const opposite = (colour: Colour): Colour => (colour === 'white' ? 'black' : 'white');

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const pointsOf = (outcomes: readonly Outcome[]): number => sum(outcomes.map(({ points }) => points));

/** An entrant's first `rounds` outcomes, with none missing. */
export const outcomesOf = ({ outcomes }: Entrant, rounds: number): Outcome[] =>
  Array.from({ length: rounds }, (_, i) => outcomes[i] ?? ABSENT);

/** The last round in which anyone was paired. */
export const roundsHeld = ({ entrants }: Pick<Tournament, 'entrants'>): number =>
  Math.max(0, ...entrants.map(({ outcomes }) => outcomes.findLastIndex(({ kind }) => kind !== 'absence') + 1));

export const byNumber = (a: { number: number }, b: { number: number }): number => a.number - b.number;

/** Groups of those with the same value, from the highest down. Each keeps its order. */
export function splitBy<T>(items: readonly T[], value: (item: T) => number): T[][] {
  const groups = new Map<number, T[]>();
  for (const item of items) {
    const group = groups.get(value(item));
    if (group) group.push(item);
    else groups.set(value(item), [item]);
  }
  return [...groups].sort(([a], [b]) => b - a).map(([, group]) => group);
}
