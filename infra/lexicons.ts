import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lexiconPath, lexiconsIn } from '../functions/platform/lexicons.ts';
import { readText } from '../shared/read-text.ts';
import { excerpt, withCommas } from '../shared/text.ts';
import { type CompiledLexicon, compileLexicon } from '../shared/words/compile.ts';
import { wordsIn } from '../shared/words/graph.ts';
import { readEditions } from '../shared/words/lexicon-file.ts';
import { readSource, type SourceWords } from '../shared/words/lexicon-source.ts';
import { isTileSetName } from '../shared/words/tiles.ts';

export interface LexiconFiles {
  /** A word on each line. Without it, the bundled list of this name. */
  readonly file?: string;
  /** The file's tile set. By default, the one that the lexicon is named after, or else the one that fits its words. */
  readonly tiles?: string;
  /** The file's encoding, such as `windows-1250`. By default it is detected. */
  readonly encoding?: string;
  /** Words to add to the list, or a file of them. */
  readonly add?: readonly string[] | string;
  /** Words to take out of the list, or a file of them. */
  readonly remove?: readonly string[] | string;
}

/** `true` for the bundled list of that name, or a file with a word on each line. */
export type LexiconSource = true | string | LexiconFiles;

const NAME = /^[a-z0-9][\w.-]{0,31}$/i;
const EXAMPLES = 3;

const counted = (count: number, one: string, many = `${one}s`): string =>
  `${withCommas(count)} ${count === 1 ? one : many}`;

/** Nothing if there are no such lines; else what is said of them, with the first few. */
function listing(lines: readonly string[], say: (count: number) => string): string[] {
  if (lines.length === 0) return [];
  const examples = lines.slice(0, EXAMPLES).map((line) => JSON.stringify(excerpt(line)));
  return [`${say(lines.length)}: ${examples.join(', ')}${lines.length > EXAMPLES ? ', …' : ''}`];
}

/** What was passed over in reading a file. */
function remarksOn({ skipped, shortened, stems }: Omit<SourceWords, 'words'>): string[] {
  const skippedAs = (reason: string) => skipped.filter((line) => line.reason === reason).map(({ text }) => text);
  const hunspell = `WARNING: the inflected forms of ${counted(stems, 'stem')} with Hunspell flags are missing (expand the dictionary first, as with unmunch)`;
  return [
    ...(stems > 0 ? [hunspell] : []),
    ...(shortened > 0 ? [`took only the first word of ${counted(shortened, 'line')}`] : []),
    ...listing(skippedAs('front-matter'), (count) => `left out ${counted(count, 'line')} of title, header or licence`),
    ...listing(skippedAs('comment'), (count) => `left out ${counted(count, 'comment')}`),
  ];
}

function report(compiled: CompiledLexicon): string[] {
  const { words, tiles, encoding = 'utf-8', unfit, notFound } = compiled;
  return [
    `${counted(words, 'word')} for the tiles ${tiles.join(', ')}`,
    ...(/^(ascii|utf)/.test(encoding) ? [] : [`read as ${encoding}`]),
    ...remarksOn(compiled),
    ...listing(unfit, (count) => `left out ${counted(count, 'line that fits', 'lines that fit')} no tile`),
    ...listing(notFound, (count) => `did not find ${counted(count, 'word')} to remove`),
  ];
}

function bundledPath(name: string, assets: string): string {
  const folders = [join(assets, 'lexicons'), join(assets, 'optional-lexicons')];
  const folder = folders.find((each) => lexiconsIn([each]).names.includes(name));
  if (folder) return lexiconPath(folder, name);
  throw new Error(`Lexicon ${name} needs a file: the bundled lists are ${lexiconsIn(folders).names.join(', ')}`);
}

function bundledWords(name: string, assets: string): string {
  const [{ graph, letters }] = readEditions(readFileSync(bundledPath(name, assets)));
  return wordsIn(graph, letters).join('\n');
}

function read(name: string, file: string): Uint8Array {
  try {
    return readFileSync(file);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const reason = code === 'ENOENT' ? 'there is no such file' : code === 'EISDIR' ? 'it is a folder' : code;
    throw new Error(`Lexicon ${name} cannot be read from ${file}: ${reason}`, { cause });
  }
}

function wordsTo(
  change: 'add' | 'remove',
  name: string,
  source: LexiconFiles,
): { words: readonly string[]; remarks: string[] } {
  const given = source[change] ?? [];
  const asked = (words: readonly string[]) => listing(words, (count) => `${counted(count, 'word')} to ${change}`);
  if (typeof given !== 'string') return { words: given, remarks: asked(given) };
  const { words, ...account } = readSource(readText(read(name, given)));
  return { words, remarks: [...asked(words), ...remarksOn(account).map((remark) => `in ${given}, ${remark}`)] };
}

function addLexicon(name: string, source: LexiconFiles, assets: string, target: string): string {
  const { file, encoding } = source;
  if (file === undefined && !source.add && !source.remove) {
    copyFileSync(bundledPath(name, assets), target);
    return 'the bundled list';
  }
  // A bundled list is named after its tile set, as `en` and `en-common` are.
  const [namedAfter = ''] = file === undefined ? name.split('-') : [name];
  const { tiles = isTileSetName(namedAfter) ? namedAfter : undefined } = source;
  const list = file === undefined ? bundledWords(name, assets) : read(name, file);
  const [add, remove] = [wordsTo('add', name, source), wordsTo('remove', name, source)];
  const compiled = compileLexicon(list, tiles, { encoding, add: add.words, remove: remove.words });
  if (!compiled.ok) {
    throw new Error(`Lexicon ${name} cannot be made from ${file ?? 'the bundled list'}. ${compiled.detail}`);
  }
  writeFileSync(target, compiled.value.file);
  return [...report(compiled.value), ...add.remarks, ...remove.remarks].join('; ');
}

/** Compiles an operator's word lists into a folder for `lexiconsIn`, and gives a line about each. */
export function addLexicons(
  sources: Readonly<Record<string, LexiconSource>>,
  { assets, into }: { readonly assets: string; readonly into: string },
): string[] {
  mkdirSync(into, { recursive: true });
  return Object.entries(sources).map(([name, source]) => {
    if (!NAME.test(name)) {
      throw new Error(`"${name}" cannot name a lexicon: use up to 32 letters, digits, dots, dashes and underscores`);
    }
    const files = source === true ? {} : typeof source === 'string' ? { file: source } : source;
    return `Lexicon ${name}: ${addLexicon(name, files, assets, lexiconPath(into, name))}`;
  });
}
