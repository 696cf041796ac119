import type { Graph } from './graph.ts';
import type { Tile } from './tiles.ts';

/** A word list spelled with one alphabet. */
export interface Edition {
  readonly letters: readonly Tile[];
  readonly graph: Graph;
}

/** The first is in the list's own alphabet. */
export type Editions = readonly [Edition, ...Edition[]];

type Contents = readonly { readonly letters: readonly Tile[]; readonly cells: number }[];

const CELL_BYTES = Int32Array.BYTES_PER_ELEMENT;
const LINE_END = 0x0a;

const aligned = (offset: number): number => Math.ceil(offset / CELL_BYTES) * CELL_BYTES;

/** One line of JSON that lists the editions, then their graphs just as they lie in memory. */
export function writeEditions(editions: readonly Edition[]): Uint8Array {
  const contents: Contents = editions.map(({ letters, graph }) => ({ letters, cells: graph.length }));
  const header = new TextEncoder().encode(`${JSON.stringify(contents)}\n`);
  let offset = aligned(header.length);
  const file = new Uint8Array(editions.reduce((size, { graph }) => size + graph.byteLength, offset));
  file.set(header);
  for (const { graph } of editions) {
    new Int32Array(file.buffer, offset).set(graph);
    offset += graph.byteLength;
  }
  return file;
}

export function readEditions(file: Uint8Array): Editions {
  const bytes = file.byteOffset % CELL_BYTES === 0 ? file : new Uint8Array(file);
  const headerLength = bytes.indexOf(LINE_END) + 1;
  const contents: Contents = JSON.parse(new TextDecoder().decode(bytes.subarray(0, headerLength)));
  let offset = bytes.byteOffset + aligned(headerLength);
  const [first, ...others] = contents.map(({ letters, cells }) => {
    const graph = new Int32Array(bytes.buffer, offset, cells);
    offset += graph.byteLength;
    return { letters, graph };
  });
  if (!first) throw new Error('A compiled lexicon holds at least one edition');
  return [first, ...others];
}
