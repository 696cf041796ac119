import { type Entry, entryOf, isSortedFrom } from './lexicon-entry.ts';

/** So many lines in a row that look alike are a list. Prose does that by chance, so it needs more. */
const LIST_RUN = 3;
const PROSE_RUN = 20;

const CELL = /[,;\t|]((?:"[^"]*"|[^,;\t|])*)/g;
/** What a header calls its column of words, in the languages of the tile sets, and the usual columns beside it. */
const WORD_COLUMN =
  /^((head)?word(s|_?form| ?list)?|terms?|entry|lemma|mots?|palabras?|wort|wörter|woord(en)?|słow[oa]|wyrazy?|paraul(a|es)|ord)$/i;
const OTHER_COLUMN = /^(definitions?|meanings?|description|count|freq(uency)?|score|points|notes)$/i;

interface Run {
  readonly start: number;
  readonly entry: Entry;
  length: number;
}

/** What is surely the list: an entry of the longest run of lines that look alike, and the indexes that such runs span. */
interface Core {
  readonly typical: Entry;
  readonly first: number;
  readonly last: number;
}

const lookAlike = (one: Entry, other: Entry): boolean =>
  one.tail === other.tail && one.casing === other.casing && one.numbered === other.numbered;

function isAlone(entries: readonly Entry[], index: number): boolean {
  const paragraph = entries[index]?.paragraph;
  return entries[index - 1]?.paragraph !== paragraph && entries[index + 1]?.paragraph !== paragraph;
}

function runsOf(entries: readonly Entry[]): Run[] {
  const runs: Run[] = [];
  for (const [index, entry] of entries.entries()) {
    const run = runs.at(-1);
    // A run stays in its paragraph, unless the file is double-spaced.
    const adjoins =
      run?.entry.paragraph === entry.paragraph || (isAlone(entries, index - 1) && isAlone(entries, index));
    if (run && adjoins && lookAlike(run.entry, entry)) run.length++;
    else runs.push({ start: index, entry, length: 1 });
  }
  return runs;
}

/** A short list is not outweighed by the paragraphs of its licence. */
const weightOf = ({ entry, length }: Run): number =>
  entry.tail === 'prose' || length === 1 ? length : length + PROSE_RUN;

function coreOf(entries: readonly Entry[]): Core {
  const runs = runsOf(entries);
  const longest = runs.reduce((best, run) => (weightOf(run) >= weightOf(best) ? run : best));
  const enough = Math.min(longest.length, longest.entry.tail === 'prose' ? PROSE_RUN : LIST_RUN);
  const isListed = ({ entry, length }: Run) =>
    lookAlike(entry, longest.entry) ? length >= enough : length >= PROSE_RUN && entry.tail !== 'prose';
  const lastRun = runs.findLast(isListed) ?? longest;
  return {
    typical: longest.entry,
    first: (runs.find(isListed) ?? longest).start,
    last: lastRun.start + lastRun.length - 1,
  };
}

/** The core, with those lines above and below it that could be more of the same. */
function listAround(entries: readonly Entry[], { typical, first, last }: Core): Entry[] {
  const edges = [entries[first]?.paragraph, entries[last]?.paragraph];
  const isOneCase = entries.every(
    ({ paragraph, tail, casing }, index) =>
      index < first ||
      (index > last && !edges.includes(paragraph)) ||
      tail !== typical.tail ||
      casing === typical.casing,
  );
  const inCase = (entry: Entry) => entry.casing === typical.casing || !isOneCase;

  function isTitle(entry: Entry, index: number): boolean {
    if (index > last || !isOneCase || (inCase(entry) && entry.casing !== 'mixed')) return false;
    return isAlone(entries, index) || (index === 0 && !isSortedFrom(entries, 0) && isSortedFrom(entries, 1));
  }

  function couldBeListed(entry: Entry, index: number): boolean {
    if (entry.numbered && !typical.numbered) return false;
    if (entry.tail === 'nothing' && typical.tail === 'nothing' && entry.numbered === typical.numbered) {
      return !isTitle(entry, index);
    }
    if (!inCase(entry)) return false;
    const isInOrder = isSortedFrom(entries, Math.max(index - 1, 0), LIST_RUN);
    const mayBeSentence = entry.tail !== 'figures' && entry.tail !== 'fields' && !entry.numbered;
    if (mayBeSentence && isAlone(entries, index) && !isInOrder) return false;
    if (entry.tail === typical.tail) return entry.numbered === typical.numbered || entry.tail === 'nothing';
    if (entry.tail === 'prose' || entry.tail === 'note' || !edges.includes(entry.paragraph)) return false;
    return entry.tail !== 'definition' || isInOrder;
  }

  // A line of a licence may look like an entry by chance, but then most of its paragraph does not, or not its start.
  const isCore = (index: number) => index >= first && index <= last;
  const votes = new Map<number, number>();
  for (const [index, entry] of entries.entries()) {
    if (isCore(index)) continue;
    const against = typical.tail === 'prose' && !votes.has(entry.paragraph) ? Number.NEGATIVE_INFINITY : -1;
    votes.set(entry.paragraph, (votes.get(entry.paragraph) ?? 0) + (couldBeListed(entry, index) ? 1 : against));
  }
  return entries.filter((entry, index) => {
    if (isCore(index)) return true;
    const isPlainWord = entry.tail === 'nothing' && inCase(entry) && edges.includes(entry.paragraph);
    return couldBeListed(entry, index) && (isPlainWord || (votes.get(entry.paragraph) ?? 0) > 0);
  });
}

const cellsOf = (text: string): string[] => Array.from(`,${text}`.matchAll(CELL), ([, cell = '']) => cell.trim());

/** If this is the header row of these rows, the column that it gives for the words. */
function wordColumnOf(header: Entry | undefined, rows: readonly Entry[]): number | undefined {
  if (!header || header.numbered || header.tail === 'figures') return undefined;
  const cells = cellsOf(header.text).map((cell) => cell.replaceAll('"', ''));
  if (cells.some((cell) => /^[\d.]+$/.test(cell) || cell.split(' ').length > 3)) return undefined;
  const column = cells.findIndex((cell) => WORD_COLUMN.test(cell));
  if (cells.length === 1) {
    const isNamed = header.text.split(' ').some((name) => WORD_COLUMN.test(name.replaceAll('"', '')));
    return isNamed && !isSortedFrom([header, ...rows], 0) ? 0 : undefined;
  }
  if (column >= 0) return header.paragraph === rows[0]?.paragraph || column === 0 ? column : undefined;
  const overFigures = rows.every(({ tail }) => tail === 'figures') && rows.length > 1;
  return overFigures || cells.slice(1).some((cell) => OTHER_COLUMN.test(cell)) ? 0 : undefined;
}

/** The entries without any title, header row or licence, each read from the column that a header gives for words. */
export function withoutFrontMatter(entries: readonly Entry[]): { listed: readonly Entry[]; typical?: Entry } {
  if (entries.length === 0) return { listed: [] };
  const core = coreOf(entries);
  const listed = listAround(entries, core);
  const above = entries.findLast(({ line }) => line < (listed[0]?.line ?? 0));
  const belowFirst = wordColumnOf(listed[0], listed.slice(1, PROSE_RUN));
  const rows = belowFirst === undefined ? listed : listed.slice(1);
  const column = belowFirst ?? wordColumnOf(above, listed.slice(0, PROSE_RUN));
  if (!column) return { listed: rows, typical: core.typical };
  return { listed: rows.map((row) => entryOf({ ...row, text: cellsOf(row.text)[column] || row.text })) };
}
