import { expect, test } from 'vitest';
import { newSwiss, pairedInOrder, withAbsences, withResults } from '../../../bench/tournament/events.ts';
import { pick, seededRandom, shuffled } from '../../../shared/random.ts';
import { pairSwiss } from '../../../shared/tournament/swiss/dutch.ts';
import { writeTrf } from '../../../shared/tournament/trf/writer.ts';
import { pairByTheBook } from './by-the-book.ts';

const RUNS = Number(process.env.FUZZ_RUNS ?? 100);
const SEED = Number(process.env.FUZZ_SEED ?? 1);

test('every round of a small Swiss is the one that trying every candidate gives', () => {
  const random = seededRandom(SEED);
  const seen = { paired: 0, impossible: 0 };
  for (let run = 0; run < RUNS; run++) {
    const habits = {
      draws: pick([0, 30, 60], random),
      forfeits: pick([0, 15], random),
      absences: pick([0, 15], random),
      winner: pick(['favourite', 'either', 'white'], random),
    };
    // Rounds that were paired by lot leave histories that the rules themselves seldom would.
    const byLot = random(2) === 0;
    let tournament = { ...newSwiss(3 + random(8), 3 + random(5)), firstColour: pick(['white', 'black'], random) };
    for (let round = 1; round <= tournament.rounds; round++) {
      tournament = withAbsences(tournament, habits, random);
      const pairing = pairSwiss(tournament, round);
      // Trying every way to pair one large group takes too long, and in round 1 the first way wins.
      if (round > 1 || tournament.entrants.length < 8) {
        expect(pairing, writeTrf(tournament)).toEqual(pairByTheBook(tournament, round));
      }
      seen[pairing ? 'paired' : 'impossible']++;
      if (!pairing) break;
      const present = [...pairing.pairs.flat(), pairing.bye].filter(Boolean);
      tournament = withResults(tournament, byLot ? pairedInOrder(shuffled(present, random)) : pairing, habits, random);
    }
  }
  expect(Math.min(seen.paired, seen.impossible)).toBeGreaterThan(0);
});
