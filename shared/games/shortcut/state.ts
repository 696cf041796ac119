import { Board } from './board.ts';
import { Hand } from './hand.ts';
import { Letter } from './letter.ts';

export interface Tile {
  readonly letter: string;
  readonly points: number;
}

export interface Setup {
  readonly hand: readonly Tile[];
  readonly multipliers: readonly number[];
  readonly lexicon: string | null;
}

/** What the lexicon made of the finished strip. */
export interface WordCheck {
  readonly isWord: boolean;
  readonly best: { readonly word: string; readonly position: number; readonly score: number } | null;
}

/** Lays the letters of these slots rightwards from `position`. With no slots, it quits. */
export interface Move {
  readonly position: number;
  readonly slots: readonly number[];
  /** On the last move of a game with a lexicon. */
  readonly reckoning?: WordCheck;
  /** The match was ended from outside, so this lays nothing and does not quit. */
  readonly concludes?: true;
}

export interface State {
  readonly setup: Setup;
  /** For each square, the slot of the hand that its letter came from. */
  readonly strip: readonly (number | null)[];
  readonly hasQuit: boolean;
  readonly reckoning?: WordCheck;
}

export function apply({ setup, strip }: State, { position, slots, reckoning, concludes }: Move): State {
  return {
    setup,
    strip: strip.map((slot, square) => slots[square - position] ?? slot),
    hasQuit: slots.length === 0 && !concludes,
    reckoning,
  };
}

export function endingOf({ setup, strip, hasQuit }: State): 'quit' | 'complete' | null {
  if (hasQuit) return 'quit';
  const laid = strip.filter((slot) => slot !== null).length;
  return laid === strip.length || laid === setup.hand.length ? 'complete' : null;
}

/** The tile on each square. */
export const tilesOn = ({ setup, strip }: State): (Tile | undefined)[] =>
  strip.map((slot) => (slot === null ? undefined : setup.hand[slot]));

export const entriesOf = (state: State): string =>
  tilesOn(state)
    .map((tile) => tile?.letter ?? '-')
    .join('');

export function layOut({ setup, strip }: State): { board: Board; hand: Hand } {
  const board = new Board(setup.multipliers);
  const hand = new Hand(setup.hand.length);
  for (const [slot, { letter, points }] of setup.hand.entries()) {
    const tile = new Letter(letter, points);
    if (!board.play(tile, strip.indexOf(slot))) hand.insert(tile, slot);
  }
  return { board, hand };
}

export const scoreOf = (state: State): number =>
  state.reckoning?.isWord === false ? 0 : layOut(state).board.getBoardScore();
