import type { Game } from '../sdk/types.ts';
import { uiOf } from './games/catalog.ts';
import { counted } from './phrases.ts';

const ABORTS = {
  aborted: 'It was called off',
  declined: 'The invitation was declined',
  timeout: 'Time ran out before everyone had moved',
  expired: 'Its seats were never taken',
};

const UNITS = Object.entries({ day: 86_400, hour: 3600, minute: 60, second: 1 });

export function nameAt({ seats }: Game, seat: number): string {
  const { name, bot, joined } = seats[seat] ?? {};
  if (bot) return `Bot ${bot}`;
  return name ?? (joined ? 'Former player' : 'Open seat');
}

export const isOver = ({ status }: Game): boolean => status === 'finished' || status === 'aborted';
export const isMyTurn = ({ turn, mySeats }: Game): boolean => turn !== null && mySeats.includes(turn);
export const isInvited = ({ status, seats, mySeats }: Game): boolean =>
  status === 'waiting' && mySeats.some((seat) => !seats[seat]?.joined);

function outcome(game: Game, winners: readonly number[]): string {
  if (winners.length === 0) return game.seats.length === 1 ? 'Game over' : 'Drawn';
  if (game.mySeats.length === 1 && game.mySeats.some((seat) => winners.includes(seat))) return 'You won';
  return `${winners.map((seat) => nameAt(game, seat)).join(' and ')} won`;
}

/** How the game stands, in a few words. */
export function headline(game: Game): string {
  if (game.status === 'aborted') return 'Aborted';
  if (game.result) return outcome(game, game.result.winners);
  if (game.turn === null) return isInvited(game) ? 'You are invited' : 'Waiting for players';
  return isMyTurn(game) ? 'Your move' : `${nameAt(game, game.turn)} to move`;
}

export function ending({ kind, result, abortReason }: Game): string | undefined {
  if (abortReason) return ABORTS[abortReason];
  if (!result) return undefined;
  if (result.reason === 'timeout') return 'On time';
  return uiOf(kind).endings?.[result.reason] ?? `By ${result.reason.replaceAll('-', ' ')}`;
}

function span(seconds: number): string {
  const [unit, size] = UNITS.find(([, each]) => seconds % each === 0) ?? ['second', 1];
  return counted(seconds / size, unit);
}

export function clockTerms(clock: Game['clock']): string {
  if (!clock) return 'No clock';
  if ('perMoveSeconds' in clock) return `${span(clock.perMoveSeconds)} a move`;
  return `${span(clock.initialSeconds)}${clock.incrementSeconds > 0 ? ` + ${clock.incrementSeconds} s` : ''}`;
}

export const termsOf = ({ clock, rated }: Game): string => `${clockTerms(clock)}${rated ? ' · Rated' : ''}`;
