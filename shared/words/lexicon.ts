import { excerpt } from '../text.ts';
import { accept, refuse, type Verdict } from '../verdict.ts';
import { DEAD_END, endsWord, follow, type Graph, renumbered, rootOf, type Step } from './graph.ts';
import { type Editions, readEditions } from './lexicon-file.ts';
import { chooseTileSet, type Tile, type TileSet } from './tiles.ts';

export interface Lexicon {
  readonly name: string;
  /** The tile set that it was opened for. The graph numbers letters in the order of this set's. */
  readonly set: TileSet;
  readonly graph: Graph;
  /** Takes a word as tiles in capitals, such as `['CH', 'E']`. */
  has(word: readonly string[]): boolean;
  /** Whether some word is these tiles or begins with them. */
  hasPrefix(tiles: readonly string[]): boolean;
}

/** The word lists of a deployment. One is read only when it is opened. */
export interface Lexicons {
  readonly names: readonly string[];
  /** Refuses a name that it does not have with `invalid-request`. */
  open(name: string, tiles?: string): Verdict<Lexicon>;
}

/** The lexicon named like the tile set, if there is one. */
export const defaultLexicon = (lexicons: Lexicons, tiles = 'en'): string =>
  lexicons.names.includes(tiles) ? tiles : 'en';

/** A list that was not compiled for these tiles gives those of its words that they can spell, tile for tile. */
function graphFor(set: TileSet, editions: Editions): Graph {
  const exact = editions.find(({ letters }) => letters.join() === set.letters.join());
  if (exact) return exact.graph;
  const { letters, graph } = editions[0];
  const numbers = letters.map((letter) => set.letters.indexOf(letter));
  return renumbered(graph, numbers);
}

function load(name: string, file: Uint8Array, set: TileSet): Lexicon {
  const graph = graphFor(set, readEditions(file));
  const numbers = new Map(set.letters.map((letter, number) => [letter, number]));
  const walk = (tiles: readonly Tile[]): Step =>
    tiles.reduce((step, tile) => {
      const number = numbers.get(tile);
      return number === undefined ? DEAD_END : follow(graph, step, number);
    }, rootOf(graph));
  return { name, set, graph, has: (word) => endsWord(walk(word)), hasPrefix: (tiles) => walk(tiles) !== DEAD_END };
}

/** Offers the files that `compileLexicon` made, by name. Each is asked for when it is first opened. */
export function lexiconsOf(files: Readonly<Record<string, () => Uint8Array>>): Lexicons {
  const names = Object.keys(files).sort();
  const opened = new Map<string, Lexicon>();
  return {
    names,
    open(name, tiles) {
      const read = names.includes(name) ? files[name] : undefined;
      if (!read) {
        return refuse(
          'invalid-request',
          `There is no lexicon "${excerpt(name)}". On offer: ${names.join(', ') || 'none'}`,
        );
      }
      const set = chooseTileSet(tiles);
      if (!set.ok) return set;
      const key = `${set.value.name} ${name}`;
      const lexicon = opened.get(key) ?? load(name, read(), set.value);
      opened.set(key, lexicon);
      return accept(lexicon);
    },
  };
}
