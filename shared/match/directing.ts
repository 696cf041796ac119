// What the application, or the director of a tournament, may do to a match. A player may only give the other time.
import { LIMITS } from '../limits.ts';
import { accept, type Refusal, refuse, type Verdict } from '../verdict.ts';
import { amend } from './amend.ts';
import { abort, endWith } from './endings.ts';
import type { Entry } from './log.ts';
import { logLengthsAtEndings, type Match, playersOf, seatsHeld } from './match.ts';
import { checkVersion, type Moment, notActive, notAllowed } from './referee.ts';
import { type MatchState, pausedUntil, seatsInPlay } from './state.ts';

export const DIRECTOR_ACTIONS = ['adjudicate', 'annul', 'add-time', 'pause', 'resume'] as const;
export type DirectorAction = (typeof DIRECTOR_ACTIONS)[number];

export type DirectorRequest = { readonly version?: number } & (
  | { readonly action: 'adjudicate'; readonly winners: readonly number[] }
  | { readonly action: 'add-time'; readonly seat: number; readonly seconds: number }
  | { readonly action: 'pause'; readonly seconds: number }
  | { readonly action: 'annul' | 'resume' }
);

export interface Caller {
  readonly id: string;
  readonly isAdmin: boolean;
}

export const directs = (match: Match, { id, isAdmin }: Caller): boolean =>
  isAdmin || (match.tournament?.director === id && !(match.rated && playersOf(match).includes(id)));

/** The seat of a player who may give time to the other. */
function giverIn(match: Match, { id }: Caller): number | undefined {
  const held = seatsHeld(match, id);
  return !match.tournament && match.seats.length === 2 && held.length === 1 ? held[0] : undefined;
}

function checkCaller({ match }: MatchState, caller: Caller, action: DirectorAction): Refusal | undefined {
  if (directs(match, caller) || (action === 'add-time' && giverIn(match, caller) !== undefined)) return undefined;
  if (match.tournament?.director === caller.id) {
    return refuse('forbidden', 'In a rated tournament nobody directs their own game: ask the admin');
  }
  return refuse(
    'forbidden',
    `Only the admin key${match.tournament ? " or the tournament's director" : ''} may ${action}`,
  );
}

function checkMoment(current: MatchState, caller: Caller, action: DirectorAction): Refusal | undefined {
  const { match, status, clock, givers } = current;
  if (status === 'finished' && action === 'annul') return undefined;
  if (status === 'finished' && action === 'adjudicate') {
    if (logLengthsAtEndings(match).length <= LIMITS.correctionsPerGame) return undefined;
    return refuse('limit-reached', `A result can be corrected ${LIMITS.correctionsPerGame} times, and no more`);
  }
  if (status !== 'active') return notActive(current);
  if (action === 'adjudicate' || action === 'annul') return undefined;
  if (!clock) return notAllowed('This game has no clock');
  if (action === 'resume' && pausedUntil(current) === null) return notAllowed('The clocks are not paused');
  // Or a player who is losing could fill the log, which draws the game.
  const hasGiven = givers.some((seat) => seat === giverIn(match, caller));
  return hasGiven ? notAllowed('You have already given time: a seat may give it once a move') : undefined;
}

/** The actions that `direct` would accept from this caller, given the right details. */
export const allowedDirectorActions = (current: MatchState, caller: Caller): DirectorAction[] =>
  DIRECTOR_ACTIONS.filter((action) => !(checkCaller(current, caller, action) ?? checkMoment(current, caller, action)));

function adjudicate(current: MatchState, named: readonly number[], moment: Moment): Verdict<Match> {
  const seats = [...current.match.seats.keys()];
  const winners = seats.filter((seat) => named.includes(seat));
  if (winners.length < named.length || winners.length === seats.length) {
    const expected = `some but not all of the seats ${seats.join(', ')}, each once, or none for a draw`;
    return refuse('invalid-request', `winners: expected ${expected}`);
  }
  const correction: Entry = { type: 'correction', seat: 0, at: moment.now, detail: winners };
  const isRunning = current.status === 'active';
  return accept(
    amend(current, isRunning ? endWith(current, 0, { winners, reason: 'adjudication' }, moment) : [correction]),
  );
}

function addTime(current: MatchState, caller: Caller, seat: number, seconds: number, at: number): Verdict<Match> {
  if (!seatsInPlay(current).includes(seat)) return refuse('invalid-request', `seat: there is no seat ${seat} in play`);
  const giver = giverIn(current.match, caller);
  if (giver === seat) return refuse('forbidden', 'A player may give time only to the other');
  return accept(
    amend(current, [{ type: giver === undefined ? 'time' : 'gift', seat: giver ?? seat, at, detail: seconds }]),
  );
}

export function direct(current: MatchState, caller: Caller, request: DirectorRequest, moment: Moment): Verdict<Match> {
  const { action, version } = request;
  const refusal =
    checkCaller(current, caller, action) ?? checkMoment(current, caller, action) ?? checkVersion(current, version);
  if (refusal) return refusal;
  const at = moment.now;
  switch (request.action) {
    case 'adjudicate':
      return adjudicate(current, request.winners, moment);
    case 'annul':
      return accept(abort(current, 0, 'annulled', at));
    case 'add-time':
      return addTime(current, caller, request.seat, request.seconds, at);
    case 'pause':
      return accept(amend(current, [{ type: 'pause', seat: 0, at, detail: request.seconds }]));
    case 'resume':
      return accept(amend(current, [{ type: 'resume', seat: 0, at, detail: null }]));
  }
}
