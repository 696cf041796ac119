import { spell } from './spelling.ts';
import type { TileSet } from './tiles.ts';

const SAMPLE_WORDS = 5_000;
const LONGEST_LINE_READ = 200;
/** A letter in fewer of the words than this is there only in loanwords. */
const NATIVE_SHARE = 0.002;

const COMMENT = /^(#|\/\/|sep=)/i;
/** A word, perhaps numbered or quoted, then any mark of its source (`QI#`), then the rest of its line. */
const ENTRY = /^(?:"?\d+"?[\s.,;|)]+)?["'“‘]?([^\s,;:|/"”(]+?)[#+$*]?["'”’]?([\s,;:|/(].*)?$/;
const REST_OF_PHRASE = /^( [\p{L}'’-]+){1,3}$/u;

interface Headwords {
  readonly words: string[];
  /** How many lines had more words after their first. */
  readonly shortened: number;
}

/** The word of each line. A line that holds no single word is given whole, to be reported as fitting no tile. */
function headwords(text: string): Headwords {
  const lines = text
    .split('\n')
    .map((line) => line.trim().slice(0, LONGEST_LINE_READ))
    .filter((line) => /[^\s,;"]/.test(line) && !COMMENT.test(line));
  const hasDefinitions = lines.filter((line) => line.includes(' ')).length > lines.length / 2;
  let shortened = 0;
  const words = lines.map((line) => {
    if (/^[a-z]+$/i.test(line)) return line;
    const [, word = line, rest = ''] = ENTRY.exec(line) ?? [];
    const standsOut = word === word.toUpperCase() && rest !== rest.toUpperCase();
    if (REST_OF_PHRASE.test(rest) && !hasDefinitions && !standsOut) return line;
    if (/\p{L}/u.test(rest)) shortened++;
    return word;
  });
  return { words, shortened };
}

/**
 * A list that makes real use of every special letter of a tile set, such as Å, Ä and Ö, is written for that set.
 * Failing that, the set that spells most of the words fits best, and the special letters only break a tie.
 */
function fitOf(sample: readonly string[], set: TileSet): number {
  const spelled = sample.map((word) => spell(word, set, { code: 'invalid-word', joined: true }));
  const shareWith = (letter: string) =>
    spelled.filter((word) => word.ok && word.value.includes(letter)).length / sample.length;
  const special = set.letters.filter((letter) => /[^A-Z]/.test(letter));
  const native = special.filter((letter) => shareWith(letter) >= NATIVE_SHARE);
  const spelledShare = spelled.filter((word) => word.ok).length / sample.length;
  return spelledShare + native.length / (native.length === special.length ? 1 : SAMPLE_WORDS * set.letters.length);
}

/** Reads a word a line, for whichever of these tile sets fits it best. */
export function readSource(text: string, sets: readonly TileSet[]): Headwords & { set: TileSet } {
  const { words, shortened } = headwords(text);
  const stride = Math.ceil(words.length / SAMPLE_WORDS);
  const sample = words.filter((_, index) => index % stride === 0);
  const fits = sets.map((set) => ({ set, fit: fitOf(sample, set) }));
  return { words, shortened, set: fits.reduce((best, each) => (each.fit > best.fit ? each : best)).set };
}
