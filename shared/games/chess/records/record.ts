import type { TypedMove } from '../notation/typed-move.ts';

/** Something written in a file, and the line it is on, counted from 1. */
export interface Entry {
  readonly text: string;
  readonly line: number;
}

export interface RecordedMove extends Entry {
  /** Null if the text is not a move. */
  readonly typed: TypedMove | null;
  /** What is wrong, where the text is a comment or variation that swallows the rest of the game. */
  readonly flaw?: string;
}

/** One game as a file has it, not yet held against the rules. */
export interface GameRecord {
  readonly tags: Map<string, Entry>;
  readonly moves: RecordedMove[];
}

const RESULT = /^(?:1 ?[-:] ?0|0 ?[-:] ?1|(?:1[/⁄]2|0?\.5)(?:[-:](?:1[/⁄]2|0?\.5))?|\*)\.?$/;

/** For text that went through `plainSigns`. */
export const isResult = (plain: string): boolean => RESULT.test(plain);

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
