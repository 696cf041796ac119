import { accept, refuse, type Verdict } from '../verdict.ts';
import { abort, depart } from './departures.ts';
import { type Entry, isEnding, type OfferType } from './log.ts';
import { answerOffer, makeOffer, offerers } from './offers.ts';
import { judgeMove, type Moment, notActive, notAllowed, notSeated, staleness } from './referee.ts';
import { amend, everySeatHasMoved, isOver, type Standing, turnOf } from './state.ts';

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

/** Which seat is meant, when someone who holds several names none. */
function likeliestSeat(standing: Standing, seats: readonly number[], action: Action): number | undefined {
  const among = (candidates: readonly (number | null)[]) => candidates.find((seat) => seats.includes(seat!));
  if (/^(accept|decline)-/.test(action)) {
    return seats.find((seat) => !offerers(standing, offerIn(action)).includes(seat)) ?? seats[0];
  }
  const preferred = action === 'offer-takeback' ? standing.steps.map(({ seat }) => seat).reverse() : [turnOf(standing)];
  return among(preferred) ?? seats[0];
}

function claimDraw(standing: Standing, seat: number, move: string | undefined, moment: Moment): Verdict<Standing> {
  const { game, state } = standing;
  if (!game.claimableDraw) return notAllowed(`There are no draws to claim in ${game.kind}`);
  if (turnOf(standing) !== seat) return notAllowed('Only the player to move may claim a draw');
  const judged = move === undefined ? accept({ entries: [], state }) : judgeMove(standing, [seat], move, moment);
  if (!judged.ok) return judged;
  const entries: Entry[] = judged.value.entries;
  if (isEnding(entries.at(-1))) return accept(amend(standing, entries));
  const reason = game.claimableDraw(judged.value.state);
  if (!reason)
    return notAllowed(`The position${move === undefined ? '' : ' after that move'} allows no claim of a draw`);
  return accept(amend(standing, [...entries, { type: 'end', seat, at: moment.now, detail: { winners: [], reason } }]));
}

function actInPlay(standing: Standing, seat: number, request: ActionRequest, moment: Moment): Verdict<Standing> {
  const { action } = request;
  if (action === 'abort') {
    if (everySeatHasMoved(standing)) return notAllowed('Every seat has moved, so it is too late to abort: resign');
    return accept(abort(standing, seat, 'aborted', moment.now));
  }
  if (standing.status !== 'active') return notActive(standing);
  if (action === 'resign') return accept(depart(standing, seat, 'resignation', moment.now, moment));
  if (action === 'claim-draw') return claimDraw(standing, seat, request.move, moment);
  if (action.startsWith('offer-')) return makeOffer(standing, offerIn(action), seat, moment.now);
  return answerOffer(standing, offerIn(action), seat, moment.now, action.startsWith('accept-'));
}

export function act(standing: Standing, actor: Actor, request: ActionRequest, moment: Moment): Verdict<Standing> {
  const { action, seat: named } = request;
  const isAdminAbort = actor.isAdmin && action === 'abort';
  if (request.move !== undefined && action !== 'claim-draw') {
    return refuse('invalid-request', 'move: only claim-draw takes one');
  }
  const mine = [...actor.seats, ...actor.invitedTo];
  if (mine.length === 0 && !isAdminAbort) return notSeated();
  if (named !== undefined && !mine.includes(named)) return refuse('forbidden', `Seat ${named} is not yours`);
  if (isOver(standing)) return notActive(standing);
  const stale = staleness(standing, request.version);
  if (stale) return stale;
  if (isAdminAbort) return accept(abort(standing, 0, 'aborted', moment.now));

  const [invitation] = actor.invitedTo;
  if (action === 'decline') {
    if (invitation === undefined) return notAllowed('You have no invitation to decline');
    return accept(abort(standing, invitation, 'declined', moment.now));
  }
  const inPlay = (named === undefined ? mine : [named]).filter((seat) => !standing.dropped.includes(seat));
  const seat = likeliestSeat(standing, inPlay, action);
  if (seat === undefined) return notAllowed('You have dropped out of this game');
  return actInPlay(standing, seat, request, moment);
}
