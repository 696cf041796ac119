import { detectEncoding, isEncoding, readText } from '../read-text.ts';
import { excerpt } from '../text.ts';
import { accept, refuse, type Verdict } from '../verdict.ts';
import { buildGraph } from './graph.ts';
import { type Edition, writeEditions } from './lexicon-file.ts';
import { readSource, type SkippedLine } from './lexicon-source.ts';
import { spell } from './spelling.ts';
import { chooseTileSet, TILE_SET_NAMES, type Tile, type TileSet, type TileSetName, tileSet } from './tiles.ts';

export interface LexiconOptions {
  /** Of a source that is bytes. By default it is detected. */
  readonly encoding?: string;
  /** Words to have beside the source's. */
  readonly add?: readonly string[];
  /** Words to leave out, even if they are added. */
  readonly remove?: readonly string[];
}

export interface CompiledLexicon {
  /** What `lexiconsOf` takes. */
  readonly file: Uint8Array;
  /** The tile set that was stated, or else those whose alphabet fits the list best. */
  readonly tiles: readonly TileSetName[];
  readonly words: number;
  /** What a source that is bytes was read as. */
  readonly encoding?: string;
  /** The lines, and the added words, that were left out because they fit no tile. */
  readonly unfit: readonly string[];
  /** The lines that were left out as no part of the list. */
  readonly skipped: readonly SkippedLine[];
  /** How many lines had more after their word, which was taken for its definition. */
  readonly shortened: number;
  /** How many lines were stems of a Hunspell dictionary, whose other forms are missing. */
  readonly stems: number;
  /** The words to remove that the list did not have. */
  readonly notFound: readonly string[];
}

/** A shorter list may not show its language, so it is compiled for every alphabet. */
const WORDS_TO_TELL_LANGUAGE = 20_000;
const SAMPLE_WORDS = 5_000;
/** A letter in fewer of the words than this is there only in loanwords. */
const NATIVE_SHARE = 0.002;

function tilesOf(word: string, set: TileSet): Tile[] | undefined {
  const tiles = spell(word, set, { code: 'invalid-word', joined: true });
  return tiles.ok && tiles.value.length > 0 ? tiles.value : undefined;
}

/**
 * A list that makes real use of every special letter of a tile set, such as Å, Ä and Ö, is written for that set.
 * Failing that, the set that spells most of the words fits best, and the special letters only break a tie.
 */
function fitOf(sample: readonly string[], set: TileSet): number {
  const spelled = sample.map((word) => tilesOf(word, set));
  const shareWith = (letter: string) => spelled.filter((tiles) => tiles?.includes(letter)).length / sample.length;
  const special = set.letters.filter((letter) => /[^A-Z]/.test(letter));
  const native = special.filter((letter) => shareWith(letter) >= NATIVE_SHARE);
  const spelledShare = spelled.filter(Boolean).length / sample.length;
  return spelledShare + native.length / (native.length === special.length ? 1 : SAMPLE_WORDS * set.letters.length);
}

function bestFitting(words: readonly string[], sets: readonly TileSet[]): TileSet {
  const stride = Math.ceil(words.length / SAMPLE_WORDS);
  const sample = words.filter((_, index) => index % stride === 0);
  const fits = sets.map((set) => ({ set, fit: fitOf(sample, set) }));
  return fits.reduce((best, each) => (each.fit > best.fit ? each : best)).set;
}

const shareAlphabet = (one: TileSet, other: TileSet): boolean => one.letters.join() === other.letters.join();

/** Spells the words for a tile set, as `buildGraph` takes them. */
function spellAll(lines: readonly string[], set: TileSet): { words: string[]; unfit: string[] } {
  const words: string[] = [];
  const unfit: string[] = [];
  for (const line of lines) {
    const tiles = tilesOf(line, set);
    if (tiles) words.push(String.fromCharCode(...tiles.map((tile) => set.letters.indexOf(tile))));
    else unfit.push(excerpt(line));
  }
  return { words: words.sort().filter((word, index) => word !== words[index - 1]), unfit };
}

const editionOf = (lines: readonly string[], set: TileSet): Edition => ({
  letters: set.letters,
  graph: buildGraph(spellAll(lines, set).words),
});

/** The list as other tiles spell it. One with tiles such as LL is also spelled from A to Z, as Shortcut lays words. */
function otherEditions(lines: readonly string[], set: TileSet, sets: readonly TileSet[]): Edition[] {
  if (sets.length > 1 && lines.length < WORDS_TO_TELL_LANGUAGE) {
    return sets
      .filter((each) => each === [set, ...sets].find((other) => shareAlphabet(each, other)) && each !== set)
      .map((each) => editionOf(lines, each));
  }
  if (set.letters.every((letter) => letter.length === 1)) return [];
  const plain = lines.map((line) => tilesOf(line, set)?.join('').replaceAll('·', '') ?? '');
  return [
    editionOf(
      plain.filter((word) => /^[A-Z]+$/.test(word)),
      tileSet('en'),
    ),
  ];
}

function withoutWords(
  lines: readonly string[],
  words: readonly string[],
  set: TileSet,
): { lines: readonly string[]; notFound: string[] } {
  if (words.length === 0) return { lines, notFound: [] };
  const spelled = (word: string) => tilesOf(word, set)?.join('') ?? word;
  const unwanted = new Set(words.map(spelled));
  const found = new Set(lines.map(spelled).filter((word) => unwanted.has(word)));
  return {
    lines: lines.filter((line) => !unwanted.has(spelled(line))),
    notFound: words.filter((word) => !found.has(spelled(word))),
  };
}

/** Polish is the one language here that Windows-1252 cannot write. */
const codePagesFor = ({ name }: TileSet): string[] =>
  name === 'pl' ? ['windows-1250', 'iso-8859-2'] : ['windows-1252'];

/** Compiles a list with a word on each line. Without `tiles`, the tile set is told from the words. */
export function compileLexicon(
  source: Uint8Array | string,
  tiles?: string,
  { encoding: label, add = [], remove = [] }: LexiconOptions = {},
): Verdict<CompiledLexicon> {
  const stated = chooseTileSet(tiles);
  if (!stated.ok) return stated;
  if (label !== undefined && !isEncoding(label)) {
    return refuse('invalid-request', `There is no encoding "${excerpt(label)}"`);
  }
  const sets = tiles === undefined ? TILE_SET_NAMES.map(tileSet) : [stated.value];
  const encoding =
    typeof source === 'string' ? undefined : (label ?? detectEncoding(source, sets.flatMap(codePagesFor)));
  const { words: listed, ...account } = readSource(readText(source, encoding));
  const offered = [...listed, ...add];
  const set = bestFitting(offered, sets);
  const { lines, notFound } = withoutWords(offered, remove, set);
  const { words, unfit } = spellAll(lines, set);
  if (words.length === 0) {
    const cause = lines.length === 0 ? 'it is empty' : `no line fits the tiles, such as ${JSON.stringify(unfit[0])}`;
    return refuse('unreadable-file', `A word list has a word on each line, but ${cause}`);
  }
  const file = writeEditions([{ letters: set.letters, graph: buildGraph(words) }, ...otherEditions(lines, set, sets)]);
  const fitting = sets.filter((other) => shareAlphabet(set, other)).map(({ name }) => name);
  return accept({ file, tiles: fitting, words: words.length, encoding, unfit, notFound, ...account });
}
