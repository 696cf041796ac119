import { accept, type Refusal, refuse, type Verdict } from '../verdict.ts';
import { amend } from './amend.ts';
import type { Entry } from './log.ts';
import { isInRange, isOpen, type Match, seatsHeld, seatsOffered, seatsWhere } from './match.ts';
import { type Moment, startEntries } from './referee.ts';
import { isOver, type MatchState } from './state.ts';

export interface Joiner {
  readonly id: string;
  readonly name: string;
  /** In this kind of game, in whole points. */
  readonly rating: number;
}

function checkJoiner({ match }: MatchState, { id, rating }: Joiner): Refusal | undefined {
  const { rated, seek } = match;
  if ((rated || seek) && seatsHeld(match, id).length > 0) {
    const game = rated ? 'a rated game' : 'a seek';
    return refuse('no-seat', `You already hold a seat, and the seats of ${game} are different players`);
  }
  if (!seek || isInRange(rating, seek.ratingRange)) return undefined;
  return refuse('forbidden', `This game is for ratings from ${seek.ratingRange?.join(' to ')}, and yours is ${rating}`);
}

/** Takes every seat that the player is invited to, or else the first open one. */
export function join(current: MatchState, player: Joiner, { now, random }: Moment): Verdict<Match> {
  const { game, match, state } = current;
  const invited = seatsOffered(match, player.id);
  const taken = invited.length > 0 ? invited : seatsWhere(match, isOpen).slice(0, 1);
  if (taken.length === 0) return refuse('no-seat', 'The game has no open seat, and no invitation for you');
  if (isOver(current)) return refuse('no-seat', `The game is ${current.status}, so its seats are gone`);
  const refusal = checkJoiner(current, player);
  if (refusal) return refusal;

  const seated = { player: player.id, name: player.name, joined: true };
  const seats = match.seats.map((seat, index) => (taken.includes(index) ? { ...seat, ...seated } : seat));
  const [first = 0] = taken;
  // Who starts is drawn only now, or a seeker could abort until it suited them.
  const isSwapped = match.seek !== null && random(2) === 1;
  const entries: Entry[] = [{ type: 'join', seat: isSwapped ? 1 - first : first, at: now, detail: null }];
  if (seats.every(({ joined }) => joined)) entries.push(...startEntries(game, state, now));
  return accept(amend(current, entries, isSwapped ? seats.toReversed() : seats));
}
