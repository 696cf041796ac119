import { detectEncoding, isEncoding, readText } from '../read-text.ts';
import { excerpt } from '../text.ts';
import { accept, refuse, type Verdict } from '../verdict.ts';
import { buildGraph } from './graph.ts';
import { writeEditions } from './lexicon-file.ts';
import { readSource } from './lexicon-source.ts';
import { spell } from './spelling.ts';
import { chooseTileSet, TILE_SET_NAMES, type TileSet, type TileSetName, tileSet } from './tiles.ts';

export interface CompiledLexicon {
  /** What `lexiconsOf` takes. */
  readonly file: Uint8Array;
  /** The tile set that was stated, or else those whose alphabet fits the list best. */
  readonly tiles: readonly TileSetName[];
  readonly words: number;
  /** The lines that were left out because they fit no tile. */
  readonly unfit: readonly string[];
  /** How many lines had more after their word, which was taken for its definition. */
  readonly shortened: number;
}

/** A shorter list may not show its language, so it is compiled for every alphabet. */
const WORDS_TO_TELL_LANGUAGE = 20_000;

interface SpelledList {
  readonly set: TileSet;
  readonly words: readonly string[];
  readonly unfit: readonly string[];
}

function spellAll(lines: readonly string[], set: TileSet): SpelledList {
  const numbers = new Map(set.letters.map((letter, number) => [letter, number]));
  const words: string[] = [];
  const unfit: string[] = [];
  for (const line of lines) {
    const tiles = spell(line, set, { code: 'invalid-word', joined: true });
    if (tiles.ok && tiles.value.length > 0)
      words.push(String.fromCharCode(...tiles.value.map((tile) => numbers.get(tile)!)));
    else unfit.push(excerpt(line));
  }
  return { set, words: words.sort().filter((word, index) => word !== words[index - 1]), unfit };
}

const shareAlphabet = (one: TileSet, other: TileSet): boolean => one.letters.join() === other.letters.join();

const oneForEachAlphabet = (sets: readonly TileSet[]): TileSet[] =>
  sets.filter((set) => set === sets.find((other) => shareAlphabet(set, other)));

/** Polish is the one language here that Windows-1252 cannot write. */
const codePagesFor = ({ name }: TileSet): string[] =>
  name === 'pl' ? ['windows-1250', 'iso-8859-2'] : ['windows-1252'];

/** Compiles a list with a word on each line. Without `tiles`, the tile set is told from the words. */
export function compileLexicon(
  source: Uint8Array | string,
  tiles?: string,
  { encoding }: { readonly encoding?: string } = {},
): Verdict<CompiledLexicon> {
  const stated = chooseTileSet(tiles);
  if (!stated.ok) return stated;
  if (encoding !== undefined && !isEncoding(encoding)) {
    return refuse('invalid-request', `There is no encoding "${excerpt(encoding)}"`);
  }
  const sets = tiles === undefined ? TILE_SET_NAMES.map(tileSet) : [stated.value];
  const text =
    typeof source === 'string'
      ? readText(source)
      : readText(source, encoding ?? detectEncoding(source, sets.flatMap(codePagesFor)));
  const { words: lines, shortened, set } = readSource(text, sets);
  const editions = oneForEachAlphabet(lines.length < WORDS_TO_TELL_LANGUAGE ? [set, ...sets] : [set]).map((each) =>
    spellAll(lines, each),
  );
  const { words, unfit } = editions[0]!;
  if (words.length === 0) {
    const cause = lines.length === 0 ? 'it is empty' : `no line fits the tiles, such as ${JSON.stringify(unfit[0])}`;
    return refuse('unreadable-file', `A word list has a word on each line, but ${cause}`);
  }
  const file = writeEditions(editions.map((each) => ({ letters: each.set.letters, graph: buildGraph(each.words) })));
  const fitting = sets.filter((other) => shareAlphabet(set, other)).map(({ name }) => name);
  return accept({ file, tiles: fitting, words: words.length, unfit, shortened });
}
