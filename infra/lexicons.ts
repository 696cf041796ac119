import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lexiconPath, lexiconsIn } from '../functions/lexicons.ts';
import { withCommas } from '../shared/text.ts';
import { type CompiledLexicon, compileLexicon } from '../shared/words/compile.ts';
import { isTileSetName } from '../shared/words/tiles.ts';

/** `true` for the bundled list of that name; or a file with a word on each line, and perhaps its tile set and encoding. */
export type LexiconSource =
  true | string | { readonly file: string; readonly tiles?: string; readonly encoding?: string };

const NAME = /^[a-z0-9][\w.-]{0,31}$/i;
const EXAMPLES = 3;

const counted = (count: number, one: string, many: string): string =>
  `${withCommas(count)} ${count === 1 ? one : many}`;

function report({ words, tiles, unfit, shortened }: CompiledLexicon): string {
  const cut = shortened > 0 ? `; took only the first word of ${counted(shortened, 'line', 'lines')}` : '';
  const kept = `${counted(words, 'word', 'words')} for the tiles ${tiles.join(', ')}${cut}`;
  if (unfit.length === 0) return kept;
  const examples = unfit.slice(0, EXAMPLES).map((line) => JSON.stringify(line));
  return `${kept}; left out ${counted(unfit.length, 'line that fits', 'lines that fit')} no tile: ${examples.join(', ')}${unfit.length > EXAMPLES ? ', …' : ''}`;
}

function copyBundled(name: string, assets: string, target: string): string {
  const folder = join(assets, 'optional-lexicons');
  const { names } = lexiconsIn([folder]);
  if (!names.includes(name)) {
    throw new Error(`Lexicon ${name} needs a file: the lists that can be added by name are ${names.join(', ')}`);
  }
  copyFileSync(lexiconPath(folder, name), target);
  return 'the bundled list';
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

function compile(name: string, source: Exclude<LexiconSource, true>, target: string): string {
  const {
    file,
    tiles = isTileSetName(name) ? name : undefined,
    encoding,
  } = typeof source === 'string' ? { file: source } : source;
  const compiled = compileLexicon(read(name, file), tiles, { encoding });
  if (!compiled.ok) throw new Error(`Lexicon ${name} cannot be made from ${file}. ${compiled.detail}`);
  writeFileSync(target, compiled.value.file);
  return report(compiled.value);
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
    const target = lexiconPath(into, name);
    return `Lexicon ${name}: ${source === true ? copyBundled(name, assets, target) : compile(name, source, target)}`;
  });
}
