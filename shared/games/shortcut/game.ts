import * as z from 'zod/mini';
import { accept, refuse, type Verdict } from '../../verdict.ts';
import type { Game, World } from '../game.ts';
import { Hand } from './hand.ts';
import { conclude, judge } from './judge.ts';
import { describe, picture, textBoard } from './show.ts';
import { apply, endingOf, entriesOf, type Move, type Setup, type State, scoreOf } from './state.ts';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
const MOST_POINTS_DEALT = 4;
const MULTIPLIERS = [3, 1, 2, 1, 1, 2, 1, 3];

const between = (least: number, most: number) => z.int().check(z.gte(least), z.lte(most));
const tile = z.strictObject({
  letter: z.string().check(z.regex(/^[a-zA-Z]$/, 'expected one letter from a to z'), z.describe('From a to z')),
  points: between(0, 99).check(z.describe('What the letter scores, before its square multiplies it')),
});

const options = z
  .strictObject({
    hand: z
      .optional(z.array(tile).check(z.minLength(1), z.maxLength(Hand.MAX_SIZE)))
      .check(z.describe('The letters to play with. Default: drawn evenly from a to z, each with 0 to 4 points')),
    handSize: z.optional(between(1, Hand.MAX_SIZE)).check(z.describe('How many letters to draw. Default: 8')),
    multipliers: z
      .optional(z.array(between(1, 9)).check(z.minLength(1), z.maxLength(15)))
      .check(z.describe('The squares of the strip, from the left. Default: 3, 1, 2, 1, 1, 2, 1, 3')),
    lexicon: z
      .optional(z.string())
      .check(z.describe('However the game ends, the strip must be one unbroken word of this list, or it scores 0')),
  })
  .check(
    z.describe(
      'One player lays a hand of letters on a strip of squares that multiply their points. ' +
        'A move is a position and letters to lay rightwards from it, such as `0 v` or `0 vying`; or `quit`.',
    ),
  );

const view = z.object({
  entries: z.string().check(z.describe('The letter on each square, or `-`, such as `v-------`')),
  multipliers: z.array(z.int()).check(z.describe('What each square multiplies its letter by')),
  score: z.int().check(z.describe('The points on the strip, or 0 if `isWord` is false')),
  hand: z.array(z.nullable(tile)).check(z.describe('A slot is null once it is played, and while the game is waiting')),
  isWord: z
    .optional(z.boolean())
    .check(z.describe('In a finished game with a lexicon: whether the strip is one unbroken word')),
  best: z
    .optional(z.nullable(z.object({ word: z.string(), position: z.int(), score: z.int() })))
    .check(z.describe('In a finished game with a lexicon: the best word that the hand allowed, or null if none')),
});

type Options = z.output<typeof options>;
export type ShortcutOptions = Options;
export type ShortcutView = z.output<typeof view>;

export function setUp(
  { hand, handSize, multipliers = MULTIPLIERS, lexicon }: Options,
  { random, lexicons }: World,
): Verdict<Setup> {
  if (hand && handSize !== undefined && handSize !== hand.length) {
    return refuse('invalid-request', `options.handSize: it is ${handSize}, but the hand has ${hand.length} letters`);
  }
  const opened = lexicon === undefined ? undefined : lexicons.open(lexicon);
  if (opened && !opened.ok) return opened;
  const deal = () => ({ letter: ALPHABET.charAt(random(ALPHABET.length)), points: random(MOST_POINTS_DEALT + 1) });
  const tiles = hand ?? Array.from({ length: handSize ?? Hand.MAX_SIZE }, deal);
  return accept({
    hand: tiles.map(({ letter, points }) => ({ letter: letter.toLowerCase(), points })),
    multipliers,
    lexicon: lexicon ?? null,
  });
}

export const shortcut: Game<State, Move, Setup, Options, ShortcutView> = {
  kind: 'shortcut',
  seats: { min: 1, max: 1 },
  notation: 'A move is a position and a letter (`0 v`), several letters laid rightwards (`0 vying`), or `quit`.',
  schemas: { options, view },

  setUp,
  showOptions: ({ hand, multipliers, lexicon }, viewer) => ({
    ...(!viewer?.waiting && { hand }),
    multipliers,
    handSize: hand.length,
    ...(lexicon && { lexicon }),
  }),
  start: (setup) => ({ setup, strip: setup.multipliers.map(() => null), hasQuit: false }),

  judge,
  apply,
  conclude,
  turn: () => 0,
  scores: (state) => [scoreOf(state)],
  result(state) {
    const reason = endingOf(state);
    return reason && { winners: [], reason };
  },

  view: (state, viewer) => ({
    entries: entriesOf(state),
    multipliers: [...state.setup.multipliers],
    score: scoreOf(state),
    hand: state.setup.hand.map((held, slot) => (viewer.waiting || state.strip.includes(slot) ? null : held)),
    ...state.reckoning,
  }),
  describe,
  board: textBoard,
  picture,

  legalMoves({ setup, strip }) {
    const held = setup.hand.filter((_, slot) => !strip.includes(slot));
    const playable = held.filter((first) => first === held.find(({ letter }) => letter === first.letter));
    const placements = setup.multipliers.flatMap((multiplier, square) =>
      strip[square] === null
        ? playable.map(({ letter, points }) => ({ move: `${square} ${letter}`, score: points * multiplier }))
        : [],
    );
    return [...placements, { move: 'quit', score: 0 }];
  },
};
