import { accept, refuse, type Verdict } from '../verdict.ts';
import { pairRoundRobin, roundRobinRounds } from './round-robin.ts';
import { pairSwiss } from './swiss/dutch.ts';
import { type Pairing, roundsHeld, type Tournament } from './tournament.ts';

/** Undefined for a Swiss that does not say. */
export const roundsPlanned = ({ system, rounds, entrants, cycles }: Tournament): number | undefined =>
  system === 'swiss' ? rounds : roundRobinRounds(entrants.length, cycles);

/**
 * Pairs the next round, or another. One that was held is paired anew, among those who took part in it and from what
 * was known before it. The refusal is `no-pairing`.
 */
export function pairRound(tournament: Tournament, round = roundsHeld(tournament) + 1): Verdict<Pairing> {
  const pairing = tournament.system === 'swiss' ? pairSwiss(tournament, round) : pairRoundRobin(tournament, round);
  if (pairing && (pairing.pairs.length > 0 || pairing.bye !== null)) return accept(pairing);
  const cause = pairing
    ? 'nobody takes part in it'
    : 'every way would repeat a game, give someone a second free point, or pair two who must have the same colour';
  return refuse('no-pairing', `Round ${round} cannot be paired: ${cause}`);
}
