import { withoutFrontMatter } from './front-matter.ts';
import { type Entry, entryOf, type Line } from './lexicon-entry.ts';

const LONGEST_LINE_READ = 200;
const COMMENT = /^(#|```|\/\/|https?:\/\/|"?sep=)/i;
/** In a Hunspell dictionary, a stem's affix flags or its morphological fields. */
const AFTER_STEM = /(\/|\t| \w\w:).*/;

export interface SkippedLine {
  /** From 1. */
  readonly line: number;
  readonly text: string;
  /** `front-matter` is a title, a header row or a licence, above the list or below it. */
  readonly reason: 'comment' | 'front-matter';
}

export interface SourceWords {
  /** The word of each line. A line that holds no single word is given whole, to be reported as fitting no tile. */
  readonly words: readonly string[];
  readonly skipped: readonly SkippedLine[];
  /** How many lines had more words after their own. */
  readonly shortened: number;
  /** How many lines had Hunspell's affix flags, which stand for forms that are not made. */
  readonly stems: number;
}

/** The lines with a letter or a digit in them. Hunspell marks a comment with a tab. */
function linesOf(source: string, isHunspell: boolean): { lines: Line[]; comments: SkippedLine[] } {
  const lines: Line[] = [];
  const comments: SkippedLine[] = [];
  let [line, paragraph] = [0, 0];
  for (const whole of source.split('\n')) {
    line++;
    const text = whole.trim().slice(0, LONGEST_LINE_READ);
    if (!/[\p{L}\p{N}]/u.test(whole)) paragraph++;
    else if (COMMENT.test(text) || (isHunspell && whole.startsWith('\t')))
      comments.push({ line, text, reason: 'comment' });
    else lines.push({ line, text, paragraph });
  }
  return { lines, comments };
}

function readHunspell(source: string): SourceWords {
  const { lines, comments } = linesOf(source, true);
  const entries = lines.slice(1).map(({ text }) => text);
  const words = entries.map((text) => text.replace(AFTER_STEM, '') || text);
  return { words, skipped: comments, shortened: 0, stems: entries.filter((text) => text.includes('/')).length };
}

function readList(source: string): SourceWords {
  const { lines, comments } = linesOf(source, false);
  const entries = lines.map(entryOf);
  const { listed, typical } = withoutFrontMatter(entries);
  const isPhrase = ({ tail, casing }: Entry) =>
    tail === 'prose' && typical?.tail !== 'prose' && !(typical?.tail === 'definition' && casing === 'upper');
  const isShortened = (entry: Entry) => entry.tail !== 'nothing' && entry.tail !== 'figures' && !isPhrase(entry);
  const isListed = new Uint8Array((lines.at(-1)?.line ?? 0) + 1);
  for (const { line } of listed) isListed[line] = 1;
  const frontMatter = lines
    .filter(({ line }) => !isListed[line])
    .map(({ line, text }): SkippedLine => ({ line, text, reason: 'front-matter' }));
  return {
    words: listed.map((entry) => (isPhrase(entry) ? entry.text : entry.word)),
    skipped: [...comments, ...frontMatter],
    shortened: listed.filter(isShortened).length,
    stems: listed.filter(({ text }) => /^[^\s/]+\/[^\s/]+$/.test(text)).length,
  };
}

/** Reads a word a line, and accounts for each line that it does not take whole. A Hunspell file opens with a count. */
export const readSource = (source: string): SourceWords =>
  /^\d+[ \t]*\n/.test(source) && /^[^\s/:]+\/[^\s/]/m.test(source) ? readHunspell(source) : readList(source);
