import { roundRobinRounds } from './round-robin.ts';
import type { Tournament } from './tournament.ts';

/** Undefined for a Swiss that does not say. */
export const roundsPlanned = ({ system, rounds, entrants, cycles }: Tournament): number | undefined =>
  system === 'swiss' ? rounds : roundRobinRounds(entrants.length, cycles);
