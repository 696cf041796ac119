import {
  byNumber,
  type Colour,
  type Entrant,
  type Outcome,
  opposite,
  outcomesOf,
  pointsOf,
  roundsHeld,
  type Tournament,
} from '../tournament.ts';

const MILD = 1;
export const STRONG = 2;
export const ABSOLUTE = 3;

export interface Preference {
  readonly colour: Colour;
  readonly strength: typeof MILD | typeof STRONG | typeof ABSOLUTE;
}

export type Float = 'down' | 'up' | null;

/** All that the Dutch rules ask about an entrant who is to be paired. */
export interface Player {
  readonly number: number;
  readonly score: number;
  readonly met: ReadonlySet<number>;
  /** Of the games played, the latest first. */
  readonly colours: readonly Colour[];
  /** Whites less blacks. */
  readonly balance: number;
  readonly preference: Preference | null;
  /** The colour to have as the higher of two who have not played. */
  readonly initialColour: Colour;
  /** In the last round, and in the one before. */
  readonly floats: readonly [Float, Float];
  readonly unplayed: number;
  readonly mayHaveBye: boolean;
  /** FIDE's "topscorer": above half the points before the final round. */
  readonly isLeader: boolean;
}

/** Higher players first. */
export const byOrder = (a: Player, b: Player): number => b.score - a.score || a.number - b.number;

function preferenceOf([last, previous]: readonly Colour[], balance: number): Preference | null {
  if (last === undefined) return null;
  const rarer = balance > 0 ? 'black' : 'white';
  if (Math.abs(balance) > 1) return { colour: rarer, strength: ABSOLUTE };
  if (last === previous) return { colour: opposite(last), strength: ABSOLUTE };
  return balance === 0 ? { colour: opposite(last), strength: MILD } : { colour: rarer, strength: STRONG };
}

const wasPaired = ({ kind }: Outcome): boolean => kind !== 'absence';

/** Those who take part in a round, highest first, as they stood before it. */
export function playersOf(tournament: Tournament, round: number): Player[] {
  const { entrants, firstColour = 'white' } = tournament;
  const isHeld = round <= roundsHeld(tournament);
  const isPresent = ({ outcomes: { [round - 1]: outcome } }: Entrant) => (outcome ? wasPaired(outcome) : !isHeld);
  const histories = new Map(entrants.map((entrant) => [entrant.number, outcomesOf(entrant, round - 1)]));
  const historyOf = (number: number) => histories.get(number) ?? [];

  function floatOf(number: number, roundsAgo: number): Float {
    const index = round - 1 - roundsAgo;
    const outcome = historyOf(number)[index];
    if (outcome?.kind !== 'game') return outcome?.points ? 'down' : null;
    const lead = pointsOf(historyOf(number).slice(0, index)) - pointsOf(historyOf(outcome.opponent).slice(0, index));
    if (lead === 0) return null;
    return lead > 0 ? 'down' : 'up';
  }

  function playerOf({ number }: Entrant, place: number): Player {
    const history = historyOf(number);
    const score = pointsOf(history);
    const games = history.filter((outcome) => outcome.kind === 'game');
    const colours = games.map(({ colour }) => colour).reverse();
    const balance = 2 * colours.filter((colour) => colour === 'white').length - colours.length;
    return {
      number,
      score,
      met: new Set(games.map(({ opponent }) => opponent)),
      colours,
      balance,
      preference: preferenceOf(colours, balance),
      initialColour: place % 2 === 0 ? firstColour : opposite(firstColour),
      floats: [floatOf(number, 1), floatOf(number, 2)],
      unplayed: history.length - games.length,
      mayHaveBye: history.every(({ kind, points }) => kind === 'game' || points < 1),
      isLeader: round === tournament.rounds && score > history.length / 2,
    };
  }

  return entrants
    .filter((entrant) => isPresent(entrant) || historyOf(entrant.number).some(wasPaired))
    .sort(byNumber)
    .flatMap((entrant, place) => (isPresent(entrant) ? [playerOf(entrant, place)] : []))
    .sort(byOrder);
}

/** Nobody meets twice, and two who must have the same colour meet only if one is a leader. */
export function mayMeet(a: Player, b: Player): boolean {
  if (a.met.has(b.number)) return false;
  const bothAbsolute = a.preference?.strength === ABSOLUTE && b.preference?.strength === ABSOLUTE;
  return !bothAbsolute || a.preference.colour !== b.preference.colour || a.isLeader || b.isLeader;
}
