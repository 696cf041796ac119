import { accept, type Refusal, type Verdict } from '../verdict.ts';
import type { Entry, OfferType } from './log.ts';
import { notAllowed } from './referee.ts';
import { amend, type Standing, seatsInPlay } from './state.ts';

export const offerers = ({ offers }: Standing, type: OfferType): number[] =>
  offers.filter((offer) => offer.type === type).map(({ seat }) => seat);

const lastMoveOf = ({ steps }: Standing, seat: number): number => steps.findLastIndex((step) => step.seat === seat);

function objectionToTakeback(standing: Standing, seat: number): Refusal | undefined {
  if (standing.game.redeal) return notAllowed(`There are no takebacks in ${standing.game.kind}: it has secrets`);
  if (standing.match.rated) return notAllowed('There are no takebacks in a rated game');
  const move = lastMoveOf(standing, seat);
  if (move === -1) return notAllowed('You have no move to take back');
  const hasDrop = standing.steps.slice(move).some((step) => standing.dropped.includes(step.seat));
  return hasDrop ? notAllowed('A player has dropped out since your last move') : undefined;
}

function carried(standing: Standing, type: OfferType, seat: number, at: number): Entry {
  if (type === 'draw') return { type: 'end', seat, at, detail: { winners: [], reason: 'agreement' } };
  const asker = offerers(standing, type)[0]!;
  return { type: 'takeback', seat, at, detail: standing.steps.length - lastMoveOf(standing, asker) };
}

/** To accept is to offer the same. An offer is carried once every seat in play has made it. */
function consent(standing: Standing, type: OfferType, seat: number, at: number): Standing {
  const willing = [...offerers(standing, type), seat];
  const isUnanimous = seatsInPlay(standing).every((other) => willing.includes(other));
  return amend(standing, [isUnanimous ? carried(standing, type, seat, at) : { type: 'offer', seat, at, detail: type }]);
}

export function makeOffer(standing: Standing, type: OfferType, seat: number, at: number): Verdict<Standing> {
  if (seatsInPlay(standing).length < 2) return notAllowed(`There is nobody to offer a ${type} to`);
  const objection = type === 'takeback' ? objectionToTakeback(standing, seat) : undefined;
  if (objection) return objection;
  if ([...standing.offers, ...standing.offered].some((offer) => offer.seat === seat && offer.type === type)) {
    return notAllowed(`You have already offered a ${type}: a seat may offer one per move`);
  }
  if (type === 'takeback' && offerers(standing, type).length > 0) {
    return notAllowed('A takeback is already on offer: accept or decline it first');
  }
  return accept(consent(standing, type, seat, at));
}

export function answerOffer(
  standing: Standing,
  type: OfferType,
  seat: number,
  at: number,
  accepts: boolean,
): Verdict<Standing> {
  const willing = offerers(standing, type);
  if (willing.length === 0) return notAllowed(`No ${type} is on offer`);
  if (willing.includes(seat)) return notAllowed(`The offer of a ${type} is your own: another player must answer it`);
  if (accepts) return accept(consent(standing, type, seat, at));
  return accept(amend(standing, [{ type: 'decline', seat, at, detail: type }]));
}
