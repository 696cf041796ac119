import { counted } from '../../../shared/text.ts';
import type { TieBreak } from '../../../shared/tournament/tie-breaks.ts';
import type { Round, Tournament } from '../../sdk/types.ts';
import { uiOf } from '../games/catalog.ts';
import { clockTerms } from '../wording.ts';

export type Board = Round['games'][number];

/** The heading of each one's column, and its name. Direct encounter has no value, and so no column. */
export const TIE_BREAK_NAMES: Partial<Record<TieBreak, readonly [short: string, full: string]>> = {
  spread: ['Spread', 'Points for, less points against'],
  'buchholz-cut-1': ['BH-1', 'Buchholz, less the lowest'],
  buchholz: ['BH', 'Buchholz'],
  'sonneborn-berger': ['SB', 'Sonneborn-Berger'],
  wins: ['Wins', 'Rounds won'],
};

export const isOpen = ({ status }: Tournament): boolean => status === 'registering' || status === 'running';

export const gamesRunning = (round: Round | undefined): number =>
  round?.games.filter(({ status }) => status === 'active').length ?? 0;

export const nameOf = (name: string | null | undefined): string => name ?? 'Former player';

/** 2.5 as "2½". */
export const inHalves = (points: number): string => (points % 1 === 0 ? `${points}` : `${Math.floor(points) || ''}½`);

export function progressOf({ status, round, rounds }: Tournament): string {
  const labels = { registering: 'Taking entries', finished: 'Finished', cancelled: 'Cancelled' };
  return status === 'running' ? `Round ${round} of ${rounds}` : labels[status];
}

function formatOf({ system, rounds, cycles }: Tournament): string {
  if (system === 'swiss') return `Swiss, ${counted(rounds ?? 0, 'round')}`;
  return cycles === 2 ? 'Double round robin' : 'Round robin';
}

export function termsOf(tournament: Tournament): string {
  const { kind, clock, rated, entrants } = tournament;
  const terms = [uiOf(kind).title, formatOf(tournament), clockTerms(clock), ...(rated ? ['Rated'] : [])];
  // A line does not break between a number and what it counts, or before a dot.
  return [...terms, counted(entrants, 'player')].map((term) => term.replace(/(\d) /g, '$1\u00a0')).join('\u00a0· ');
}

/** Undefined while the game is running. */
export function pointsAt({ status, result }: Board, seat: number): number | undefined {
  if (status === 'active') return undefined;
  if (result && result.winners.length !== 1 && result.reason !== 'forfeit') return 0.5;
  return result?.winners.includes(seat) ? 1 : 0;
}

export const isUnplayed = ({ status, result }: Board): boolean => status === 'aborted' || result?.reason === 'forfeit';

export function resultOf(board: Board): string {
  if (board.status === 'active') return 'Playing';
  if (board.status === 'aborted') return 'No result';
  const points = [0, 1].map((seat) => inHalves(pointsAt(board, seat) ?? 0)).join('–');
  if (isUnplayed(board)) return `${points} by forfeit`;
  return board.scores ? `${points} (${board.scores.join(' to ')})` : points;
}
