import { plainSigns, type TypedMove } from '../notation/typed-move.ts';

/** Something written in a file, and the line it is on, counted from 1. */
export interface Entry {
  readonly text: string;
  readonly line: number;
}

export interface RecordedMove extends Entry {
  /** Null if the text is not a move. */
  readonly typed: TypedMove | null;
  /** What is wrong, where the reader knows better than the referee, as of a comment that is never closed. */
  readonly flaw?: string;
}

/** One game as a file has it, not yet held against the rules. */
export interface GameRecord {
  readonly tags: Map<string, Entry>;
  readonly moves: RecordedMove[];
}

/** Half a point alone is a result only as a whole word, since `+0.5` is an evaluation. */
const RESULT = /(?:1 ?[-:] ?0|0 ?[-:] ?1|(?:1[/⁄]2|0?\.5)[-:](?:1[/⁄]2|0?\.5)|^(?:1[/⁄]2|0\.5)|\*)\.?$/;
const LONGEST_RESULT = 9;

/** The text before the result that it ends with, or else the very same text. */
export function withoutResult(text: string): string {
  if (!/[0125*½０-５]\P{L}?$/u.test(text.slice(-2))) return text;
  const plain = plainSigns(text);
  const result = RESULT.exec(plain.slice(-LONGEST_RESULT));
  return result ? plain.slice(0, -result[0].length) : text;
}

const MOVE_IN_TEXT = /(?<![\p{L}%])\p{Lu}?[a-h]?[1-8]?x?[a-h][1-8](?![\d\p{Ll}])|O-O/u;

/** Whether text that would be passed over has something in it that looks like a move. */
export const holdsMove = (text: string): boolean => MOVE_IN_TEXT.test(text);

const MOST_MEMOIZED = 20_000;

/** A file uses the same few thousand words over and over, so each is read once. */
export function memoized<Meaning>(read: (word: string) => Meaning): (word: string) => Meaning {
  const meanings = new Map<string, Meaning>();
  return (word) => {
    let meaning = meanings.get(word);
    if (meaning === undefined) {
      meaning = read(word);
      if (meanings.size < MOST_MEMOIZED) meanings.set(word, meaning);
    }
    return meaning;
  };
}
