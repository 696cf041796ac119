import { withCommas } from '../text.ts';
import { accept, refuse, type Verdict } from '../verdict.ts';
import { endsWord, follow, lowestLetter, nextLetters, rootOf, type Step } from './graph.ts';
import type { Lexicon } from './lexicon.ts';
import { readWord } from './score.ts';
import { BLANK, chooseTileSet, FULL_RACK_BONUS, RACK_SIZE, type Tile, type TileSet } from './tiles.ts';

export interface WordSearch {
  /** `?` is a blank. */
  readonly rack: string;
  /** The whole word: `.` is a tile from the rack, and a letter is already on the board. */
  readonly pattern?: string;
  /** By default, those that the lexicon was opened for. */
  readonly tiles?: string;
}

export interface FoundWord {
  readonly word: string;
  readonly score: number;
  /** Which of the word's tiles are blanks, counting from 0. */
  readonly blanks: readonly number[];
  /** Only if some tile has several letters: the word tile by tile, such as `['CH', 'E']`. */
  readonly tiles?: readonly string[];
}

const MOST_WORDS = 100_000;
const FROM_RACK = '._?';

/** Visits each beginning of a word at most once, since a blank is used only for a letter that the rack lacks. */
function search(rack: readonly Tile[], pattern: readonly Tile[], set: TileSet, lexicon: Lexicon): FoundWord[] {
  const { graph } = lexicon;
  const { letters } = lexicon.set;
  const bitsOf = (allows: (letter: Tile) => boolean) =>
    letters.reduce((bits, letter, number) => (set.has(letter) && allows(letter) ? bits | (1 << number) : bits), 0);
  const held = letters.map((letter) => rack.filter((tile) => tile === letter).length);
  let blanksLeft = rack.filter((tile) => tile === BLANK).length;
  const values = letters.map((letter) => set.points(letter));
  const onBoard = pattern.map((square) => (FROM_RACK.includes(square) ? undefined : bitsOf((each) => each === square)));
  const [anyLetter, onRack] = [bitsOf(() => true), bitsOf((letter) => rack.includes(letter))];
  const tiles: Tile[] = [];
  const blankLists = new Map<number, readonly number[]>();
  const found: FoundWord[] = [];

  /** `blankBits` has a bit for each tile that is a blank. */
  function extend(step: Step, word: string, length: number, points: number, used: number, blankBits: number): void {
    if (found.length > MOST_WORDS) return;
    if (endsWord(step) && length >= pattern.length) {
      const score = points + (used === RACK_SIZE ? FULL_RACK_BONUS : 0);
      const blanks = blankLists.get(blankBits) ?? [...Array(length).keys()].filter((index) => (blankBits >> index) & 1);
      blankLists.set(blankBits, blanks);
      found.push(
        word.length === length ? { word, score, blanks } : { word, score, blanks, tiles: tiles.slice(0, length) },
      );
    }
    if (pattern.length > 0 && length === pattern.length) return;
    const fixed = onBoard[length];
    const allowed = fixed ?? (blanksLeft > 0 ? anyLetter : onRack);
    for (let rest = nextLetters(graph, step) & allowed; rest !== 0; rest &= rest - 1) {
      const number = lowestLetter(rest);
      const letter = letters[number]!;
      const next = follow(graph, step, number);
      tiles[length] = letter;
      if (fixed !== undefined) {
        extend(next, word + letter, length + 1, points + values[number]!, used, blankBits);
      } else if (held[number]! > 0) {
        held[number]!--;
        extend(next, word + letter, length + 1, points + values[number]!, used + 1, blankBits);
        held[number]!++;
      } else if (blanksLeft > 0) {
        blanksLeft--;
        extend(next, word + letter, length + 1, points, used + 1, blankBits | (1 << length));
        blanksLeft++;
      }
    }
  }

  extend(rootOf(graph), '', 0, 0, 0, 0);
  return found;
}

/** Every word that the rack can make, best first and then in the order of the alphabet. */
export function findWords({ rack, pattern = '', tiles }: WordSearch, lexicon: Lexicon): Verdict<FoundWord[]> {
  const set = chooseTileSet(tiles ?? lexicon.set.name);
  if (!set.ok) return set;
  const held = readWord(rack.replace(/[\s,]+/g, ''), set.value, BLANK, false);
  if (!held.ok) return held;
  if (held.value.length === 0) return refuse('invalid-request', 'rack must hold at least one tile');
  const squares = readWord(pattern.trim().replaceAll('…', '...'), set.value, FROM_RACK);
  if (!squares.ok) return squares;
  const found = search(held.value, squares.value, set.value, lexicon);
  if (found.length > MOST_WORDS) {
    return refuse('too-large', `More than ${withCommas(MOST_WORDS)} words fit. Use fewer blanks, or a pattern`);
  }
  return accept(found.sort((one, other) => other.score - one.score));
}
