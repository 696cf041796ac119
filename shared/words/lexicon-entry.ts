/** Ranks, counts and values. A decimal point or a comma between digits passes as a separator. */
const FIGURES = /^(?:["(]?[-+.]?\d+(?:e[-+]?\d+)?%?"?[\s.,;:|)]+(?:- )?)+/i;
/** A word, perhaps quoted, then any mark of its source (`QI#`), then the rest of its line. */
const ENTRY = /^["'“‘]?([^\s,;:|/"”(]+?)[#+$*]?["'”’]?([\s,;:|/(].*)?$/;
const LINES_TO_TELL_ORDER = 20;

export interface Line {
  /** From 1. */
  readonly line: number;
  readonly text: string;
  /** Lines share a paragraph until a line with no letter or digit comes between them. */
  readonly paragraph: number;
}

/**
 * What follows a line's word. `fields` come after a tab, a comma or the like, and a `note` after other punctuation.
 * After a mere space, a `definition` is told from `prose` only where the word stands out in capitals.
 */
type Tail = 'nothing' | 'figures' | 'fields' | 'note' | 'definition' | 'prose';

/** A line of a word list's file, read as if it were one of the list's. */
export interface Entry extends Line {
  readonly word: string;
  readonly numbered: boolean;
  readonly casing: 'lower' | 'upper' | 'mixed';
  readonly tail: Tail;
}

function tailOf(word: string, rest: string): Tail {
  if (!/\p{L}/u.test(rest)) return /\d/.test(rest) ? 'figures' : 'nothing';
  if (/^ *[,;\t|]/.test(rest)) return 'fields';
  if (/^\s*([:/([=]|[-–—] )/.test(rest)) return 'note';
  return word.length > 1 && word === word.toUpperCase() && rest !== rest.toUpperCase() ? 'definition' : 'prose';
}

export function entryOf({ line, text, paragraph }: Line): Entry {
  const unnumbered = text.replace(FIGURES, '');
  const [, word = text, rest = ''] = ENTRY.exec(unnumbered) ?? [];
  const casing = word === word.toLowerCase() ? 'lower' : word === word.toUpperCase() ? 'upper' : 'mixed';
  return { line, text, paragraph, word, numbered: unnumbered !== text, casing, tail: tailOf(word, rest) };
}

/** Whether the entries from this index on begin in the order of the alphabet. */
export function isSortedFrom(entries: readonly Entry[], index: number, count = LINES_TO_TELL_ORDER): boolean {
  const words = entries.slice(index, index + count).map(({ word }) => word.toLowerCase());
  return words.every((word, at) => word >= (words[at - 1] ?? ''));
}
