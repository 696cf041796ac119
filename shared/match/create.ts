import type { Game, World } from '../games/game.ts';
import { accept, type Refusal, refuse, type Verdict } from '../verdict.ts';
import { overtimeOf } from './clock.ts';
import { isOpen, type Match, RULES_VERSION } from './match.ts';
import { startEntries } from './referee.ts';

export type NewMatch = Pick<
  Match,
  'id' | 'seats' | 'clock' | 'rated' | 'visibility' | 'metadata' | 'createdAt' | 'origin' | 'options'
> &
  Partial<Pick<Match, 'rematchOf' | 'abortable' | 'remindBeforeSeconds' | 'seek' | 'tournament'>> & {
    /** What the game's schema made of `options`, which need not be JSON. Default: the options as they are. */
    readonly parsedOptions?: unknown;
  };

const invalid = (detail: string): Refusal => refuse('invalid-request', detail);

function checkTerms(game: Game, terms: NewMatch, options: unknown): Refusal | undefined {
  const { seats, clock, rated, visibility, rematchOf, remindBeforeSeconds } = terms;
  const { min, max } = game.seats;
  if (seats.length < min || seats.length > max) {
    return invalid(`seats: ${game.kind} takes ${min === max ? min : `${min} to ${max}`}, not ${seats.length}`);
  }
  const hasBot = seats.some(({ bot }) => bot !== null);
  if (seats.every(({ bot }) => bot !== null)) return invalid("seats: at least one must not be a bot's");
  if (hasBot && !game.bot && !game.legalMoves) return invalid(`seats: ${game.kind} has no bot`);
  if (visibility === 'private' && seats.some(isOpen)) return invalid('visibility: a private game has no open seats');
  if (overtimeOf(clock) > 0 && !game.chargeOvertime)
    return invalid(`clock.overtimeSeconds: ${game.kind} has no overtime`);
  if (remindBeforeSeconds && !clock) return invalid('remindBeforeSeconds: a game with no clock has no deadline');
  if (!rated) return undefined;
  const named = seats.flatMap(({ player }) => player ?? []);
  if (seats.length < 2 || hasBot || new Set(named).size < named.length) {
    return invalid('rated: the seats of a rated game are two or more different players, and no bot');
  }
  // A rematch may have only the shown options to go by, in which what chance dealt looks as if it had been set.
  const isPreset = !rematchOf && game.isPreset?.(options);
  return isPreset ? invalid('rated: the options may not set a position, hand or bag') : undefined;
}

export function setUpMatch(game: Game, wanted: NewMatch, { random, lexicons }: World): Verdict<Match> {
  const { parsedOptions = wanted.options, ...terms } = wanted;
  const refusal = checkTerms(game, terms, parsedOptions);
  if (refusal) return refusal;
  const { options, seats, createdAt } = terms;
  const setup = game.setUp?.(parsedOptions, { random, lexicons, seats: seats.length }) ?? accept(parsedOptions);
  if (!setup.ok) return setup;
  const isFull = seats.every(({ joined }) => joined);
  return accept({
    ...terms,
    rematchOf: terms.rematchOf ?? null,
    abortable: terms.abortable ?? true,
    remindBeforeSeconds: terms.remindBeforeSeconds ?? null,
    seek: terms.seek ?? null,
    tournament: terms.tournament ?? null,
    kind: game.kind,
    setup: setup.value,
    options: game.setUp ? options : null,
    rulesVersion: RULES_VERSION,
    log: isFull ? startEntries(game, game.start(setup.value, seats.length), createdAt) : [],
    receipts: [],
    version: 1,
    movedVersion: 0,
    turnVersions: game.toMove ? seats.map(() => 1) : null,
    milestone: 1,
    remindedVersions: null,
    frozenRatings: null,
    ratingChanges: null,
    ratedCorrections: 0,
  });
}
