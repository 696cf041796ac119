import type { Result } from '../../../shared/games/game.ts';
import { derivedId } from '../../platform/secrets.ts';
import type { Ending, Results } from './store/results.ts';
import type { Entrant, Tournament } from './tournament.ts';

export interface Board {
  readonly board: number;
  /** In seat order. */
  readonly numbers: readonly [number, number];
  /** Set where it is forfeited without a game. */
  readonly forfeit?: Result;
}

/** It follows from the pairing, so whoever creates a board's game, and however often, creates the same one. */
export const gameIdOf = ({ id }: Tournament, round: number, { board }: Board): string =>
  derivedId(id, `round ${round} board ${board}`);

export function entrantAt({ id, entrants }: Tournament, number: number): Entrant {
  const entrant = entrants[number - 1];
  if (!entrant) throw new Error(`Tournament ${id} has no number ${number}`);
  return entrant;
}

export function boardsOf({ paired }: Tournament, round: number): Board[] {
  const { pairs = [], leavers = [] } = paired[round - 1] ?? {};
  return pairs.map((numbers, index) => {
    const winners = numbers.flatMap((number, seat) => (leavers.includes(number) ? [] : [seat]));
    return { board: index + 1, numbers, forfeit: winners.length < 2 ? { winners, reason: 'forfeit' } : undefined };
  });
}

/** The boards that have a game. */
export const gamesOf = (tournament: Tournament, round: number): Board[] =>
  boardsOf(tournament, round).filter(({ forfeit }) => !forfeit);

/** Undefined while its game is running. */
export const endingOf = ({ board, forfeit }: Board, results: Results | undefined): Ending | undefined =>
  forfeit ? { milestone: 0, result: forfeit, scores: null } : results?.endings.get(board);

/** How many rounds are complete. One that a cancellation cut short never is. */
export function roundsComplete(tournament: Tournament, results: readonly Results[]): number {
  const { paired, played, cancelled } = tournament;
  const endings = boardsOf(tournament, paired.length).map((board) => endingOf(board, results.at(-1)));
  return endings.every((ending) => (cancelled ? ending?.result : ending)) ? paired.length : played;
}
