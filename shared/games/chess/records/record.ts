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
/** The commonest words, which end in no result. */
const NUMBER_OR_MOVE = /^\d+\.+$|[a-h][1-8][+#]?$/;

/** The text before the result that it ends with, or else the very same text. */
export function withoutResult(text: string): string {
  if (NUMBER_OR_MOVE.test(text) || !/[0125*½０-５]\P{L}?$/u.test(text.slice(-2))) return text;
  const plain = plainSigns(text);
  const result = RESULT.exec(plain.slice(-LONGEST_RESULT));
  return result ? plain.slice(0, -result[0].length) : text;
}

const MOVE_IN_TEXT = /(?<![\p{L}%])\p{Lu}?[a-h]?[1-8]?x?[a-h][1-8](?![\d\p{Ll}])|O-O/u;

/** Whether text that would be passed over has something in it that looks like a move. */
export const holdsMove = (text: string): boolean => MOVE_IN_TEXT.test(text);

const MEMO_SLOTS = 4_096;

function hashOf(word: string): number {
  let hash = 0;
  for (let index = 0; index < word.length; index++) hash = (Math.imul(hash, 67) + word.charCodeAt(index)) | 0;
  return hash;
}

/**
 * A file uses the same few thousand words over and over, so each meaning is kept until another word needs its slot.
 * A `Map` takes several times as long to find a string that it has not hashed before.
 */
export function memoized<Meaning>(read: (word: string) => Meaning): (word: string) => Meaning {
  const slots = new Array<{ word: string; meaning: Meaning } | undefined>(MEMO_SLOTS);
  return (word) => {
    const slot = hashOf(word) & (MEMO_SLOTS - 1);
    const known = slots[slot];
    if (known?.word === word) return known.meaning;
    const meaning = read(word);
    slots[slot] = { word, meaning };
    return meaning;
  };
}
