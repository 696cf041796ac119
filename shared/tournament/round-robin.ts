import { byNumber, type Pairing, type Tournament } from './tournament.ts';

const roundedToEven = (count: number): number => count + (count % 2);

export const roundRobinRounds = (entrants: number, cycles = 1): number =>
  Math.max(0, roundedToEven(entrants) - 1) * cycles;

/** A round of the Berger table for an even number of places, which count from 1. */
function bergerRound(places: number, round: number): [number, number][] {
  const wrap = (place: number) => ((place + places - 2) % (places - 1)) + 1;
  const pivot = wrap(1 + ((round - 1) * places) / 2);
  return Array.from({ length: places / 2 }, (_, board) => {
    if (board > 0) return [wrap(pivot + board), wrap(pivot - board)];
    return round % 2 === 1 ? [pivot, places] : [places, pivot];
  });
}

/** The first of two cycles swaps its last two rounds, so that nobody has one colour three times running. */
function doubleBergerRound(places: number, round: number): [number, number][] {
  const last = places - 1;
  if (round > last) return bergerRound(places, round - last).map(([white, black]) => [black, white]);
  return bergerRound(places, last > 1 && round >= last - 1 ? 2 * last - 1 - round : round);
}

/** Results and absences change nothing: the table pairs every entrant. */
export function pairRoundRobin({ entrants, cycles }: Pick<Tournament, 'entrants' | 'cycles'>, round: number): Pairing {
  const numbers = entrants.toSorted(byNumber).map(({ number }) => number);
  const table = cycles === 2 ? doubleBergerRound : bergerRound;
  const pairs: Pairing['pairs'] = [];
  let bye: number | null = null;
  for (const places of table(roundedToEven(numbers.length), round)) {
    const [white, black] = places.map((place) => numbers[place - 1]);
    if (white !== undefined && black !== undefined) pairs.push([white, black]);
    else bye = white ?? black ?? null;
  }
  return { pairs, bye };
}
