import { BLANK, type Tile, type TileSet, tileSet } from '../../../words/tiles.ts';
import type { Play } from '../rules/plays.ts';

/** What each feature of a leave is worth, in points. */
export type Weights = Readonly<Record<string, number>>;

/** One model knows the English tiles. The other suits any, knowing only blanks, repeats and vowels. */
export interface LeaveModels {
  readonly english: Weights;
  readonly general: Weights;
}

/** The models were fitted to leaves of up to this many tiles. A longer one has its balance scaled down to it. */
const LONGEST_LEAVE = 6;

const isVowel = (tile: Tile): boolean => 'AEIOUÄÖÜÅÆØĄĘÓ'.includes(tile);

/** Each tile, each pair of tiles, and the balance of vowels and consonants. Takes the leave in sorted order. */
export function featuresOf(leave: readonly Tile[], model: keyof LeaveModels): string[] {
  const letters = leave.filter((tile) => tile !== BLANK);
  const length = Math.min(letters.length, LONGEST_LEAVE);
  const vowels = length && Math.round((letters.filter(isVowel).length * length) / letters.length);
  const features = [`v${vowels}c${length - vowels}`];
  for (const [index, tile] of leave.entries()) {
    if (model === 'english' || tile === BLANK) features.push(tile);
    for (const other of leave.slice(index + 1)) {
      if (model === 'english') features.push(tile + other);
      else if (tile === other) features.push('repeat');
    }
  }
  return features;
}

/** A part of a sorted rack is a number with a bit for each tile in it. */
export const tilesIn = (rack: readonly Tile[], part: number): Tile[] => rack.filter((_, slot) => (part >> slot) & 1);

/** Gives each play's leave, as a part of the sorted rack: every tile laid clears the lowest slot that holds it. */
export function leaveFinder(rack: readonly Tile[], set: TileSet): (play: Play) => number {
  const slotsOf = (wanted: Tile) =>
    rack.reduce((slots, tile, slot) => (tile === wanted ? slots | (1 << slot) : slots), 0);
  const letterSlots = set.letters.map(slotsOf);
  const blankSlots = slotsOf(BLANK);
  return ({ letters, blanks }) =>
    letters.reduce(
      (kept, letter, index) => {
        const slots = kept & ((blanks >> index) & 1 ? blankSlots : (letterSlots[letter] ?? 0));
        return kept ^ (slots & -slots);
      },
      (1 << rack.length) - 1,
    );
}

/** What each part of a sorted rack is worth to later turns, beside keeping nothing. */
export function leaveValues(rack: readonly Tile[], set: TileSet, models: LeaveModels): number[] {
  const isEnglish =
    set.name === 'en' && set.letters.every((letter) => set.points(letter) === tileSet('en').points(letter));
  const model = isEnglish ? 'english' : 'general';
  const worth = (part: number) =>
    featuresOf(tilesIn(rack, part), model).reduce((sum, feature) => sum + (models[model][feature] ?? 0), 0);
  const nothing = worth(0);
  return Array.from({ length: 1 << rack.length }, (_, part) => worth(part) - nothing);
}
