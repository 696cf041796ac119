import type { Refusal } from '../verdict.ts';
import { amend } from './amend.ts';
import { endWith } from './endings.ts';
import type { Entry, OfferType } from './log.ts';
import type { Match } from './match.ts';
import { type Moment, notAllowed } from './referee.ts';
import { type MatchState, seatsInPlay } from './state.ts';

export const offerers = ({ offers }: MatchState, type: OfferType): number[] =>
  offers.filter((offer) => offer.type === type).map(({ seat }) => seat);

const lastMoveOf = ({ steps }: MatchState, seat: number): number => steps.findLastIndex((step) => step.seat === seat);

function checkTakeback(current: MatchState, seat: number): Refusal | undefined {
  if (current.game.redeal) return notAllowed(`There are no takebacks in ${current.game.kind}: it has secrets`);
  if (current.match.rated) return notAllowed('There are no takebacks in a rated game');
  const move = lastMoveOf(current, seat);
  if (move === -1) return notAllowed('You have no move to take back');
  const hasDrop = current.steps.slice(move).some((step) => current.dropped.includes(step.seat));
  return hasDrop ? notAllowed('A player has dropped out since your last move') : undefined;
}

export function checkOffer(current: MatchState, type: OfferType, seat: number): Refusal | undefined {
  if (seatsInPlay(current).length < 2) return notAllowed(`There is nobody to offer a ${type} to`);
  const refusal = type === 'takeback' ? checkTakeback(current, seat) : undefined;
  if (refusal) return refusal;
  if ([...current.offers, ...current.offered].some((offer) => offer.seat === seat && offer.type === type)) {
    return notAllowed(`You have already offered a ${type}: a seat may offer one per move`);
  }
  if (type === 'takeback' && offerers(current, type).length > 0) {
    return notAllowed('A takeback is already on offer: accept or decline it first');
  }
  return undefined;
}

export function checkAnswer(current: MatchState, type: OfferType, seat: number): Refusal | undefined {
  const willing = offerers(current, type);
  if (willing.length === 0) return notAllowed(`No ${type} is on offer`);
  if (willing.includes(seat)) return notAllowed(`The offer of a ${type} is your own: another player must answer it`);
  return undefined;
}

function agreed(current: MatchState, type: OfferType, seat: number, moment: Moment): Entry[] {
  if (type === 'draw') return endWith(current, seat, { winners: [], reason: 'agreement' }, moment);
  const [asker = seat] = offerers(current, type);
  return [{ type: 'takeback', seat, at: moment.now, detail: current.steps.length - lastMoveOf(current, asker) }];
}

/** To accept is to offer the same. An offer is agreed once every seat in play has made it. */
export function offer(current: MatchState, type: OfferType, seat: number, moment: Moment): Match {
  const willing = [...offerers(current, type), seat];
  const isUnanimous = seatsInPlay(current).every((other) => willing.includes(other));
  const offered: Entry = { type: 'offer', seat, at: moment.now, detail: type };
  return amend(current, isUnanimous ? agreed(current, type, seat, moment) : [offered]);
}
