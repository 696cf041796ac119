import { faultInScores } from '../../match/soundness.ts';
import type { Game, History, Step, Viewer, World } from '../game.ts';
import { insist, same } from './values.ts';

/** One game that the suite is playing. */
export interface Trial {
  readonly game: Game;
  readonly world: World;
  readonly seats: readonly number[];
  readonly start: unknown;
  readonly steps: readonly Step[];
}

/** What each part of a game gave, by the part's name. */
export type Shown = Record<string, unknown>;

export const differingPart = (one: Shown, other: Shown): string | undefined =>
  Object.keys(one).find((part) => !same(one[part], other[part]));

export const sightOf = (game: Game, state: unknown, viewer: Viewer): Shown => ({
  view: game.view(state, viewer),
  board: game.board(state, viewer),
  picture: game.picture?.(state),
  turn: game.turn(state),
  toMove: game.toMove?.(state),
  scores: game.scores?.(state),
  result: game.result(state),
});

export const historyOf = ({ game, seats, start }: Trial, steps: readonly Step[]): History => ({
  start,
  steps,
  names: seats.map(() => null),
  result: game.result(steps.at(-1)?.after ?? start),
  createdAt: new Date(0),
});

export const stepOf = (game: Game, before: unknown, seat: number, move: unknown): Step => ({
  seat,
  move,
  before,
  after: game.apply(before, move),
});

export function checkView(game: Game, state: unknown, viewer: Viewer): void {
  const view = game.view(state, viewer);
  insist(JSON.stringify(view)?.startsWith('{'), 'view must give a plain JSON object');
  insist(typeof game.board(state, viewer) === 'string', 'board must give text');
}

export function checkScores({ game, seats }: Trial, state: unknown): void {
  const fault = faultInScores(game, state, seats.length);
  insist(!fault, `${fault}`);
}

/** A spectator, and each seat by itself. */
export const viewersOf = (seats: readonly number[], over = false): Viewer[] =>
  [[], ...seats.map((seat) => [seat])].map((held) => ({ seats: held, over }));
