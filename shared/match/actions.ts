import { accept, type Refusal, refuse, type Verdict } from '../verdict.ts';
import { amend } from './amend.ts';
import { abort, depart, endWith } from './endings.ts';
import { isEnding, type OfferType } from './log.ts';
import type { Match } from './match.ts';
import { checkAnswer, checkOffer, offer, offerers } from './offers.ts';
import {
  checkVersion,
  hasSealedMoves,
  judgeMove,
  type Moment,
  notActive,
  notAllowed,
  notSeated,
  notYours,
} from './referee.ts';
import { everySeatHasMoved, firstToMove, isOver, type MatchState, toMoveOf } from './state.ts';

export const ACTIONS = [
  'resign',
  'abort',
  'decline',
  'offer-draw',
  'accept-draw',
  'decline-draw',
  'claim-draw',
  'offer-takeback',
  'accept-takeback',
  'decline-takeback',
] as const;
export type Action = (typeof ACTIONS)[number];

export interface ActionRequest {
  readonly action: Action;
  readonly seat?: number;
  /** The move about to be made, for `claim-draw`. */
  readonly move?: string;
  readonly version?: number;
}

export interface Actor {
  readonly seats: readonly number[];
  readonly invitedTo: readonly number[];
  /** The application may abort any game. */
  readonly isAdmin: boolean;
}

const offerIn = (action: Action): OfferType => (action.endsWith('draw') ? 'draw' : 'takeback');

const isAnswer = (action: Action): boolean => /^(accept|decline)-/.test(action);

/** Which seat is meant, when someone who holds several names none. */
function likeliestSeat(current: MatchState, seats: readonly number[], action: Action): number | undefined {
  if (isAnswer(action)) return seats.find((seat) => !offerers(current, offerIn(action)).includes(seat)) ?? seats[0];
  if (action === 'offer-takeback') return current.steps.findLast(({ seat }) => seats.includes(seat))?.seat ?? seats[0];
  return firstToMove(current, seats) ?? seats[0];
}

function checkInPlay(current: MatchState, seat: number, action: Action): Refusal | undefined {
  if (action === 'abort') {
    if (!current.match.abortable) return notAllowed('The players of this game may not abort it: resign');
    return everySeatHasMoved(current)
      ? notAllowed('Every seat has moved, so it is too late to abort: resign')
      : undefined;
  }
  if (current.status !== 'active') return notActive(current);
  if (action === 'resign') return undefined;
  if (action !== 'claim-draw') return (isAnswer(action) ? checkAnswer : checkOffer)(current, offerIn(action), seat);
  if (!current.game.claimableDraw) return notAllowed(`There are no draws to claim in ${current.game.kind}`);
  return toMoveOf(current).includes(seat) ? undefined : notAllowed('Only the player to move may claim a draw');
}

/** The seat for which an action may be taken, or why it may not. Only a claim has yet to be proved. */
function actingSeat(current: MatchState, actor: Actor, request: ActionRequest): Verdict<number> {
  const { action, seat: named } = request;
  const isAdminAbort = actor.isAdmin && action === 'abort';
  const mine = [...actor.seats, ...actor.invitedTo];
  if (mine.length === 0 && !isAdminAbort) return notSeated();
  if (named !== undefined && !mine.includes(named)) return notYours(named);
  if (isOver(current)) return notActive(current);
  const stale = checkVersion(current, request.version);
  if (stale) return stale;
  if (isAdminAbort) return accept(0);

  if (action === 'decline') {
    const [invitation] = actor.invitedTo;
    return invitation === undefined ? notAllowed('You have no invitation to decline') : accept(invitation);
  }
  const inPlay = (named === undefined ? mine : [named]).filter((seat) => !current.dropped.includes(seat));
  const seat = likeliestSeat(current, inPlay, action);
  if (seat === undefined) return notAllowed('You have dropped out of this game');
  return checkInPlay(current, seat, action) ?? accept(seat);
}

/** The actions that `act` would accept from this actor, with no seat or move named. */
export const allowedActions = (current: MatchState, actor: Actor): Action[] =>
  ACTIONS.filter(
    (action) =>
      actingSeat(current, actor, { action }).ok &&
      (action !== 'claim-draw' || current.game.claimableDraw?.(current.state)),
  );

function claimDraw(current: MatchState, seat: number, move: string | undefined, moment: Moment): Verdict<Match> {
  const { game } = current;
  if (move !== undefined && hasSealedMoves(game)) {
    return notAllowed(`A claim in ${game.kind} takes no move: its refusal could reveal the other seats' moves`);
  }
  const judged =
    move === undefined ? accept({ entries: [], state: current.state }) : judgeMove(current, seat, move, moment);
  if (!judged.ok) return judged;
  const { entries, state } = judged.value;
  if (isEnding(entries.at(-1))) return accept(amend(current, entries));
  const reason = game.claimableDraw?.(state);
  if (!reason) {
    return notAllowed(`The position${move === undefined ? '' : ' after that move'} allows no claim of a draw`);
  }
  return accept(amend(current, [...entries, ...endWith({ game, state }, seat, { winners: [], reason }, moment)]));
}

export function act(current: MatchState, actor: Actor, request: ActionRequest, moment: Moment): Verdict<Match> {
  const { action, move } = request;
  if (move !== undefined && action !== 'claim-draw')
    return refuse('invalid-request', 'move: only claim-draw takes one');
  const acting = actingSeat(current, actor, request);
  if (!acting.ok) return acting;
  const seat = acting.value;
  switch (action) {
    case 'abort':
      return accept(abort(current, seat, 'aborted', moment.now));
    case 'decline':
      return accept(abort(current, seat, 'declined', moment.now));
    case 'resign':
      return accept(depart(current, [seat], 'resignation', moment));
    case 'claim-draw':
      return claimDraw(current, seat, move, moment);
    case 'decline-draw':
    case 'decline-takeback':
      return accept(amend(current, [{ type: 'decline', seat, at: moment.now, detail: offerIn(action) }]));
    default:
      return accept(offer(current, offerIn(action), seat, moment));
  }
}
