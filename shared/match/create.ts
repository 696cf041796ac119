import type { Game, World } from '../games/game.ts';
import { accept, type Refusal, refuse, type Verdict } from '../verdict.ts';
import { isOpen, type Match } from './match.ts';
import { startingAt } from './referee.ts';
import { type Standing, standingOf } from './state.ts';

export type Proposal = Pick<
  Match,
  'id' | 'seats' | 'clock' | 'rated' | 'visibility' | 'metadata' | 'createdAt' | 'origin'
> & { readonly options: unknown };

const invalid = (detail: string): Refusal => refuse('invalid-request', detail);

function objectionTo(game: Game, { seats, rated, visibility, options }: Proposal): Refusal | undefined {
  const { min, max } = game.seats;
  if (seats.length < min || seats.length > max) {
    return invalid(`seats: ${game.kind} takes ${min === max ? min : `${min} to ${max}`}, not ${seats.length}`);
  }
  const hasBot = seats.some(({ bot }) => bot !== null);
  if (seats.every(({ bot }) => bot !== null)) return invalid("seats: at least one must not be a bot's");
  if (hasBot && !game.bot && !game.legalMoves) return invalid(`seats: ${game.kind} has no bot`);
  if (visibility === 'private' && seats.some(isOpen)) return invalid('visibility: a private game has no open seats');
  if (!rated) return undefined;
  const [first, second] = seats.map(({ player }) => player);
  if (seats.length !== 2 || hasBot || (first !== null && first === second)) {
    return invalid('rated: the seats of a rated game are two different players, and no bot');
  }
  return game.isPreset?.(options) ? invalid('rated: the options may not set a position, hand or bag') : undefined;
}

export function createMatch(game: Game, proposal: Proposal, world: World): Verdict<Standing> {
  const objection = objectionTo(game, proposal);
  if (objection) return objection;
  const { options, ...terms } = proposal;
  const setup = game.setUp?.(options, { ...world, seats: terms.seats.length }) ?? accept(options);
  if (!setup.ok) return setup;
  const waiting = standingOf(game, {
    ...terms,
    kind: game.kind,
    setup: setup.value,
    log: [],
    receipts: [],
    version: 1,
    movedVersion: 0,
    milestone: 1,
    frozenRatings: null,
    ratingChanges: null,
  });
  const isFull = terms.seats.every(({ joined }) => joined);
  return accept(isFull ? standingOf(game, { ...waiting.match, log: startingAt(waiting, terms.createdAt) }) : waiting);
}
