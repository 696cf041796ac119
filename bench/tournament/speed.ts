import { seededRandom } from '../../shared/random.ts';
import { pairFile } from '../../shared/tournament/pair-file.ts';
import { writeTrf } from '../../shared/tournament/trf/writer.ts';
import { median, rounded } from '../statistics.ts';
import { type Habits, newSwiss, ORDINARY, withAbsences, withResults } from './events.ts';

const SIZES = [150, 300, 500];
const ROUNDS = 9;

/** Score groups are largest when results are alike, and colours are hardest to meet when one of them always wins. */
const EVENTS: Record<string, Habits> = {
  ordinary: ORDINARY,
  'no draws': { draws: 0, forfeits: 1, absences: 1, winner: 'either' },
  'nearly all draws': { draws: 90, forfeits: 1, absences: 1, winner: 'either' },
  'White always wins': { draws: 0, forfeits: 0, absences: 0, winner: 'white' },
};

/** The processor's time for each round of a made-up Swiss, from its TRF file to its pairs and standings. */
function msByRound(players: number, habits: Habits): number[] {
  const random = seededRandom(players);
  let tournament = newSwiss(players, ROUNDS);
  return Array.from({ length: ROUNDS }, () => {
    tournament = withAbsences(tournament, habits, random);
    const file = writeTrf(tournament);
    const before = process.cpuUsage();
    const paired = pairFile(file, { unlimited: true });
    const { user, system } = process.cpuUsage(before);
    if (!paired.ok) throw new Error(paired.detail);
    tournament = withResults(tournament, paired.value, habits, random);
    return (user + system) / 1000;
  });
}

/** For each size, the slowest round of any event, as `pairingMs150` and so on. */
export function pairingSpeed(): { details: object } {
  const figures: Record<string, number> = {};
  const details: Record<string, object> = {};
  for (const size of SIZES) {
    for (const [event, habits] of Object.entries(EVENTS)) {
      // One fewer brings in the bye, and score groups that cannot be paired among themselves.
      const times = [size, size - 1].flatMap((players) => msByRound(players, habits));
      const slowestMs = rounded(Math.max(...times));
      details[`${size} players, ${event}`] = { medianMs: rounded(median(times)), slowestMs };
      figures[`pairingMs${size}`] = Math.max(figures[`pairingMs${size}`] ?? 0, slowestMs);
    }
  }
  return { ...figures, details };
}
