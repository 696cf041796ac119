import type { Line } from './board.ts';
import { EMPTY, type Grid, type Lanes } from './lanes.ts';
import type { Variant } from './variant.ts';

/**
 * A legal placement, in the form that is cheapest to make by the thousand. As an object literal, V8 would see so many
 * survive that it made them all in the old generation, where they cost far more to collect.
 */
export class Play implements Line {
  declare readonly start: number;
  declare readonly down: boolean;
  declare readonly score: number;
  /** The numbers of the letters laid. */
  declare readonly letters: readonly number[];
  /** A bit for each of those that is a blank. */
  declare readonly blanks: number;

  constructor(start: number, down: boolean, score: number, letters: readonly number[], blanks: number) {
    this.start = start;
    this.down = down;
    this.score = score;
    this.letters = letters;
    this.blanks = blanks;
  }
}

interface Word extends Line {
  readonly letters: readonly number[];
  readonly multiplier: number;
}

/** Turns the words that the generator finds into plays: one for each way of using the rack's blanks. */
export class Plays {
  count = 0;
  private readonly visit: (play: Play) => void;
  private readonly variant: Variant;
  private readonly grid: Grid;
  private readonly lanes: Lanes;
  private readonly values: readonly number[];
  private readonly blanksHeld: number;
  /** By letter, the tiles that the rack has to spare once the word is laid. Below 0, blanks must make up for them. */
  private readonly spare: Int8Array;
  /** Where each tile of the latest word was laid. */
  private readonly cells: Int16Array;

  constructor(lanes: Lanes, variant: Variant, blanksHeld: number, spare: Int8Array, visit: (play: Play) => void) {
    const { set, rackSize } = variant;
    this.visit = visit;
    this.variant = variant;
    this.grid = lanes.grid;
    this.lanes = lanes;
    this.values = set.letters.map(set.points);
    this.blanksHeld = blanksHeld;
    this.spare = spare;
    this.cells = new Int16Array(rackSize);
  }

  /** Takes the word that fills the cells from `first` up to `end`, and how many blanks it cannot do without. */
  add(first: number, end: number, laid: Int8Array, count: number, blanksNeeded: number): void {
    const { letters: standing, points, crossScores, crossMultipliers } = this.lanes;
    const { firstDown, squares, letterMultipliers, wordMultipliers } = this.grid;
    const letters = new Array<number>(count);
    let mainWord = 0;
    let crossWords = 0;
    let multiplier = 1;
    for (let cell = first, index = 0; cell < end; cell++) {
      if (standing[cell] !== EMPTY) {
        mainWord += points[cell]!;
        continue;
      }
      const letter = laid[index]!;
      const value = this.values[letter]! * letterMultipliers[cell]!;
      mainWord += value;
      crossWords += (value + crossScores[cell]!) * crossMultipliers[cell]!;
      multiplier *= wordMultipliers[cell]!;
      letters[index] = letter;
      this.cells[index++] = cell;
    }
    const down = first >= firstDown;
    // One tile that makes a word both ways is counted across only.
    if (count === 1 && down && crossMultipliers[this.cells[0]!] !== 0) return;
    const { rackSize, bingoBonus } = this.variant;
    const score = mainWord * multiplier + crossWords + (count === rackSize ? bingoBonus : 0);
    const start = squares[first]!;
    if (blanksNeeded === 0) this.found(new Play(start, down, score, letters, 0));
    if (this.blanksHeld === 0) return;
    this.useBlanks({ start, down, letters, multiplier }, score, 0, 0, this.blanksHeld, blanksNeeded);
  }

  private found(play: Play): void {
    this.count++;
    this.visit(play);
  }

  /**
   * Tries a further blank in place of each tile from `from` on. It takes off only what that tile scored, so no word is
   * scored again. A choice stands once blanks cover every letter that the rack lacks.
   */
  private useBlanks(word: Word, score: number, blanks: number, from: number, left: number, needed: number): void {
    const { start, down, letters, multiplier } = word;
    const { spare } = this;
    for (let index = from; index < letters.length; index++) {
      const letter = letters[index]!;
      const stillNeeded = spare[letter]! < 0 ? needed - 1 : needed;
      if (stillNeeded >= left) continue;
      const cell = this.cells[index]!;
      const times = this.grid.letterMultipliers[cell]! * (multiplier + this.lanes.crossMultipliers[cell]!);
      const lessened = score - this.values[letter]! * times;
      const chosen = blanks | (1 << index);
      if (stillNeeded === 0) this.found(new Play(start, down, lessened, letters, chosen));
      if (left === 1) continue;
      spare[letter]!++;
      this.useBlanks(word, lessened, chosen, index + 1, left - 1, stillNeeded);
      spare[letter]!--;
    }
  }
}
