import { LIMITS } from '../limits.ts';
import { readText } from '../read-text.ts';
import { accept, type Verdict } from '../verdict.ts';
import { tooManyWords } from './rank.ts';

/** A spreadsheet may begin its export by naming the separator. */
const SEPARATOR_HINT = /^"?sep=.?"?\n/i;
const BETWEEN_SEPARATORS = /[^\s,;"“”„«»]+/g;
/** Only at a word's ends, so that the apostrophe in "don't" is refused and does not make two words. */
const SINGLE_QUOTES = /^['‘’‚]|['‘’]$/g;
/** A line, and any further lines that a cell in quotes runs on to. */
const ROW = /^(?:(?<![^,;\t])"[^"]{0,200}"(?![^,;\t\n])|[^\n]){0,2000}[^\n]*/;

/** The header is the first row that is not empty. */
function belowHeader(text: string): string {
  const headerStart = text.lastIndexOf('\n', text.search(/[^\s,;"]/)) + 1;
  return text.slice(headerStart).replace(ROW, '');
}

/** Reads words separated by commas, semicolons or any white space, quoted or not. */
export function readWords(
  file: Uint8Array | string,
  { header }: { readonly header?: boolean } = {},
): Verdict<string[]> {
  const text = readText(file).replace(SEPARATOR_HINT, '');
  const words: string[] = [];
  for (const [field] of (header ? belowHeader(text) : text).matchAll(BETWEEN_SEPARATORS)) {
    const word = field.replace(SINGLE_QUOTES, '');
    if (word) words.push(word);
    if (words.length > LIMITS.wordsPerList) return tooManyWords();
  }
  return accept(words);
}
