import type { Game } from '../sdk/types.ts';

const ABORTS = {
  aborted: 'It was called off',
  declined: 'The invitation was declined',
  timeout: 'Time ran out before everyone had moved',
  expired: 'Its seats were never taken',
};

const REASONS: Readonly<Record<string, string>> = {
  timeout: 'On time',
  'went-out': 'The last tile was played',
  'scoreless-turns': 'Nobody scored for three rounds',
  complete: 'There is nothing left to play',
  quit: 'Finished early',
};

const UNITS = Object.entries({ day: 86_400, hour: 3600, minute: 60, second: 1 });

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
export const pointsIn = (count: number): string => counted(count, 'point');

/** `four-in-a-row` as "Four in a row". */
export const inWords = (code: string): string => code.charAt(0).toUpperCase() + code.slice(1).replaceAll('-', ' ');

export function nameAt({ seats }: Game, seat: number): string {
  const { name, bot, joined } = seats[seat]!;
  if (bot) return `Bot ${bot}`;
  return name ?? (joined ? 'Former player' : 'Open seat');
}

export const isOver = ({ status }: Game): boolean => status === 'finished' || status === 'aborted';
export const isMyTurn = ({ turn, mySeats }: Game): boolean => turn !== null && mySeats.includes(turn);
export const isInvited = ({ status, seats, mySeats }: Game): boolean =>
  status === 'waiting' && mySeats.some((seat) => !seats[seat]!.joined);

function outcome(game: Game, winners: readonly number[]): string {
  if (winners.length === 0) return game.seats.length === 1 ? 'Game over' : 'Drawn';
  if (game.mySeats.length === 1 && winners.includes(game.mySeats[0]!)) return 'You won';
  return `${winners.map((seat) => nameAt(game, seat)).join(' and ')} won`;
}

/** How the game stands, in a few words. */
export function headline(game: Game): string {
  if (game.status === 'aborted') return 'Aborted';
  if (game.result) return outcome(game, game.result.winners);
  if (game.turn === null) return isInvited(game) ? 'You are invited' : 'Waiting for players';
  return isMyTurn(game) ? 'Your move' : `${nameAt(game, game.turn)} to move`;
}

export function ending({ result, abortReason }: Game): string | undefined {
  if (abortReason) return ABORTS[abortReason];
  return result ? (REASONS[result.reason] ?? `By ${result.reason.replaceAll('-', ' ')}`) : undefined;
}

function span(seconds: number): string {
  const [unit, size] = UNITS.find(([, each]) => seconds % each === 0)!;
  return counted(seconds / size, unit);
}

export function clockTerms(clock: Game['clock']): string {
  if (!clock) return 'No clock';
  if ('perMoveSeconds' in clock) return `${span(clock.perMoveSeconds)} a move`;
  return `${span(clock.initialSeconds)}${clock.incrementSeconds > 0 ? ` + ${clock.incrementSeconds} s` : ''}`;
}

export const termsOf = ({ clock, rated }: Game): string => `${clockTerms(clock)}${rated ? ' · Rated' : ''}`;
