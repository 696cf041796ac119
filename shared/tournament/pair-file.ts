import { LIMITS } from '../limits.ts';
import { accept, refuse, type Verdict } from '../verdict.ts';
import { pairRound, roundsPlanned } from './pairing.ts';
import { type Standing, standingsOf } from './standings.ts';
import { type Pairing, roundsHeld, type System } from './tournament.ts';
import { readTrf } from './trf/reader.ts';

export interface PairFileOptions {
  /** Default: the next. */
  readonly round?: number | undefined;
  /** These two outrank what the file says. */
  readonly system?: System | undefined;
  readonly cycles?: number | undefined;
  /** Lifts the limits on players and rounds, which are there to keep a request short. */
  readonly unlimited?: boolean | undefined;
}

export interface PairedRound extends Pairing {
  /** Null after the last, which leaves no pairs. */
  readonly round: number | null;
  /** As before the round. */
  readonly standings: Standing[];
}

/** Pairs a round of the tournament in a TRF file. */
export function pairFile(file: Uint8Array | string, options: PairFileOptions = {}): Verdict<PairedRound> {
  const limits = options.unlimited ? {} : { maxPlayers: LIMITS.playersPerPairing, maxRounds: LIMITS.roundsPerPairing };
  const read = readTrf(file, { before: options.round, ...limits });
  if (!read.ok) return read;
  const { system = read.value.system, cycles = read.value.cycles } = options;
  if (system === 'swiss' && options.cycles !== undefined) {
    return refuse('invalid-request', 'cycles: only a round robin has them. Give the system as round-robin');
  }

  const tournament = { ...read.value, system, cycles };
  const [held, planned = Infinity] = [roundsHeld(tournament), roundsPlanned(tournament)];
  const { round = held + 1 } = options;
  const standings = standingsOf(tournament);
  if (round === held + 1 && round > planned) return accept({ round: null, pairs: [], bye: null, standings });
  if (round > planned) return refuse('invalid-request', `round: the last is round ${planned}`);
  if (round > held + 1 && system === 'swiss') {
    return refuse('invalid-request', `round: the file has no results of round ${held + 1}, so that is the next`);
  }
  const pairing = pairRound(tournament, round);
  return pairing.ok ? accept({ round, ...pairing.value, standings }) : pairing;
}
