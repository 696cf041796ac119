import type { Game } from '../games/game.ts';
import { LIMITS } from '../limits.ts';
import { blaming, GameFault } from './fault.ts';
import { MAX_SEATS } from './match.ts';
import { type MatchState, seatsInPlay, seatsToMove, stepsToTell, viewerAt } from './state.ts';

const REQUIRED_PARTS = ['start', 'judge', 'apply', 'turn', 'result', 'view', 'describe', 'board'] as const;

/** Throws unless this has all that a game needs. */
export function checkParts(game: Game): void {
  if (typeof game?.kind !== 'string' || !/^[a-z][a-z0-9-]{0,31}$/.test(game.kind)) {
    throw new Error(`A game needs a kind of up to 32 lower-case letters, digits and dashes, not "${game?.kind}"`);
  }
  const missing = REQUIRED_PARTS.filter((part) => typeof game[part] !== 'function');
  if (missing.length > 0) throw new Error(`The game "${game.kind}" needs a function for ${missing.join(', ')}`);
  if (!(game.seats?.min >= 1 && game.seats.min <= game.seats.max && game.seats.min <= MAX_SEATS)) {
    throw new Error(`The game "${game.kind}" needs seats: {min, max}, from 1 to ${MAX_SEATS}`);
  }
}

/** The rule that a game breaks in saying who is to move in a running match, if any. */
export function faultInTurn(game: Game, state: unknown, inPlay: readonly number[]): string | undefined {
  const turn = blaming(game, 'turn', () => game.turn(state));
  if (!game.toMove) return inPlay.includes(turn) ? undefined : 'turn must give a seat in play';
  const toMove = seatsToMove(game, state);
  if (toMove.length === 0 || toMove.length !== inPlay.filter((seat) => toMove.includes(seat)).length) {
    return 'toMove must list one or more seats in play, each once, until result ends the game';
  }
  return toMove[0] === turn ? undefined : 'turn must give the first seat that toMove lists';
}

export function faultInScores(game: Game, state: unknown, seats: number): string | undefined {
  const scores = blaming(game, 'scores', () => game.scores?.(state));
  const isSound = Array.isArray(scores) && scores.length === seats && [...scores].every(Number.isFinite);
  return !game.scores || isSound ? undefined : 'scores must give an array with a finite number for every seat';
}

/** Throws a `GameFault` unless play can go on from here, and a spectator and every seat can be shown how it stands. */
export function checkShowable(current: MatchState): void {
  const { game, match, state, result } = current;
  const seats = [...match.seats.keys()];
  const insist = (holds: boolean, rule?: string) => {
    if (!holds) throw new GameFault(`The game ${game.kind} broke a rule: ${rule}`);
  };
  const isActive = current.status === 'active';
  const fault =
    (isActive ? faultInTurn(game, state, seatsInPlay(current)) : undefined) ?? faultInScores(game, state, seats.length);
  insist(!fault, fault);
  insist(
    !result ||
      (typeof result.reason === 'string' &&
        Array.isArray(result.winners) &&
        result.winners.every((seat) => seats.includes(seat))),
    'result must give a reason, and seats as winners',
  );
  blaming(game, 'claimableDraw', () => isActive && game.claimableDraw?.(state));

  const steps = stepsToTell(current);
  for (const viewer of [[], ...seats.map((seat) => [seat])].map((held) => viewerAt(current, held))) {
    const described = steps.map((step) =>
      blaming(game, 'describe', () => JSON.stringify({ ...game.describe(step, viewer) })),
    );
    const shown = [
      blaming(game, 'showOptions', () => JSON.stringify(game.showOptions?.(match.setup, viewer))),
      blaming(game, 'view', () => JSON.stringify(game.view(state, viewer))),
      ...described,
      blaming(game, 'board', () => game.board(state, viewer)),
    ];
    insist(shown.join('').length <= LIMITS.shownCharacters, 'what it shows of one state must be under 1 MB');
    insist(
      described.every((text) => /"message":"/.test(text)),
      'describe must give a message',
    );
  }
}
