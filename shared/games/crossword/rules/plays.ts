import type { Line } from './board.ts';
import type { Gap } from './gap.ts';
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

/** One tile must make a word along its lane, and one that makes a word both ways is counted across only. */
const countsAlone = (gap: Gap): boolean =>
  (gap.previous.firstTile | gap.firstTile) !== 0 && !(gap.down && gap.crossMultiplier !== 0);

/** Turns the words that the generator finds into plays: one for each way of using the rack's blanks. */
export class Plays {
  count = 0;
  private readonly visit: (play: Play) => void;
  private readonly variant: Variant;
  private readonly values: readonly number[];
  private readonly blanksHeld: number;
  /** By letter, the tiles that the rack has to spare once the word is laid. Below 0, blanks must make up for them. */
  private readonly spare: Int8Array;
  private readonly laid: Int8Array;

  constructor(variant: Variant, blanksHeld: number, spare: Int8Array, laid: Int8Array, visit: (play: Play) => void) {
    this.visit = visit;
    this.variant = variant;
    this.values = variant.set.letters.map(variant.set.points);
    this.blanksHeld = blanksHeld;
    this.spare = spare;
    this.laid = laid;
  }

  /** Takes the word made by laying `count` tiles from `first` on, and how many blanks it can do without. */
  add(first: Gap, count: number, blanksLeft: number): void {
    if (count === 1 && !countsAlone(first)) return;
    const { laid, values, blanksHeld } = this;
    const letters = new Array<number>(count);
    let mainWord = first.previous.points;
    let crossWords = 0;
    let multiplier = 1;
    for (let gap = first, index = 0; index < count; gap = gap.next, index++) {
      const letter = laid[index]!;
      const value = values[letter]! * gap.letterMultiplier;
      mainWord += value + gap.points;
      crossWords += (value + gap.crossScore) * gap.crossMultiplier;
      multiplier *= gap.wordMultiplier;
      letters[index] = letter;
    }
    const { rackSize, bingoBonus } = this.variant;
    const score = mainWord * multiplier + crossWords + (count === rackSize ? bingoBonus : 0);
    const play = new Play(first.start, first.down, score, letters, 0);
    if (blanksLeft === blanksHeld) this.found(play);
    if (blanksHeld > 0) this.useBlanks(play, multiplier, first, 0, blanksHeld, blanksHeld - blanksLeft);
  }

  private found(play: Play): void {
    this.count++;
    this.visit(play);
  }

  /**
   * Tries a further blank in place of each tile from the one at `from` on. It takes off only what that tile scored, so
   * no word is scored again. A choice stands once blanks cover every letter that the rack lacks.
   */
  private useBlanks(play: Play, multiplier: number, at: Gap, from: number, left: number, needed: number): void {
    const { start, down, score, letters, blanks } = play;
    const { spare } = this;
    for (let gap = at, index = from; index < letters.length; gap = gap.next, index++) {
      const letter = letters[index]!;
      const stillNeeded = needed - Number(spare[letter]! < 0);
      if (stillNeeded >= left) continue;
      const lost = this.values[letter]! * gap.letterMultiplier * (multiplier + gap.crossMultiplier);
      const lessened = new Play(start, down, score - lost, letters, blanks | (1 << index));
      if (stillNeeded === 0) this.found(lessened);
      if (left === 1) continue;
      spare[letter]!++;
      this.useBlanks(lessened, multiplier, gap.next, index + 1, left - 1, stillNeeded);
      spare[letter]!--;
    }
  }
}
