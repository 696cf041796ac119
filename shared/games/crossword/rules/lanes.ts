import { followAll, type Graph, lowestLetter, nextLetters, rootOf, stepBy } from '../../../words/graph.ts';
import { letterOf, type Tile, type TileSet } from '../../../words/tiles.ts';
import { type Board, centreOf } from './board.ts';
import { Gap } from './gap.ts';
import { type Grid, gridOf } from './grid.ts';
import type { Variant } from './variant.ts';

interface Face {
  /** -1 for a blank played as a letter that has no tile, and so is in no word of the lexicon. */
  readonly letter: number;
  readonly points: number;
}

const facesBySet = new WeakMap<TileSet, Map<Tile, Face>>();

/** By place, the tile that stands there. */
function facesOn(board: Board, set: TileSet, { acrossPlaces, transposed }: Grid): (Face | undefined)[] {
  const known = facesBySet.get(set) ?? new Map<Tile, Face>();
  facesBySet.set(set, known);
  const faces = new Array<Face | undefined>(transposed.length);
  for (let square = 0; square < board.length; square++) {
    const tile = board[square];
    if (!tile) continue;
    let face = known.get(tile);
    if (!face) {
      face = { letter: set.letters.indexOf(letterOf(tile)), points: set.points(tile) };
      known.set(tile, face);
    }
    const place = acrossPlaces[square]!;
    faces[place] = faces[transposed[place]!] = face;
  }
  return faces;
}

/** By place, the gap that is there, linked to its neighbours and holding the tiles after it. */
function gapsBetween(faces: readonly (Face | undefined)[], grid: Grid, playable: number): (Gap | undefined)[] {
  const gaps = new Array<Gap | undefined>(faces.length);
  let previous = new Gap(grid, 0, 0, playable);
  for (let place = 1, start = 1; place < faces.length; place++) {
    if (faces[place] !== undefined) continue;
    const gap = new Gap(grid, place, start, playable);
    if (start < place) {
      const tiles = new Array<number>(place - start);
      for (let index = 0; index < tiles.length; index++) {
        const { letter, points } = faces[start + index]!;
        tiles[index] = letter;
        previous.points += points;
      }
      previous.tiles = tiles;
      previous.firstTile = 1 << tiles[0]!;
      previous.isAnchor = gap.isAnchor = true;
    }
    gap.previous = previous;
    previous.next = gap;
    gaps[place] = previous = gap;
    start = place + 1;
  }
  return gaps;
}

/** Those of the playable letters that make one word of the tiles before and after a gap. */
function crossCheck(graph: Graph, { previous, tiles }: Gap, playable: number): number {
  const before = followAll(graph, rootOf(graph), previous.tiles);
  let fitting = 0;
  for (let rest = nextLetters(graph, before) & playable; rest !== 0; rest &= rest - 1) {
    const letter = lowestLetter(rest);
    fitting |= (followAll(graph, stepBy(graph, before, letter), tiles) & 1) << letter;
  }
  return fitting;
}

/** Reads the board as a chain of gaps, and gives its anchors in order. */
export function anchorsOf(board: Board, { layout, set }: Variant, graph: Graph, playable: number): Gap[] {
  const grid = gridOf(layout);
  const { acrossPlaces, transposed } = grid;
  const gaps = gapsBetween(facesOn(board, set, grid), grid, playable);
  const anchors: Gap[] = [];
  for (let place = 1; place < gaps.length; place++) {
    const gap = gaps[place];
    const crossing = gaps[transposed[place]!];
    if (gap === undefined || crossing === undefined || !(gap.isAnchor || crossing.isAnchor)) continue;
    gap.isAnchor = true;
    anchors.push(gap);
    if ((crossing.previous.firstTile | crossing.firstTile) === 0) continue;
    gap.crossCheck = crossCheck(graph, crossing, playable);
    gap.crossScore = crossing.previous.points + crossing.points;
    gap.crossMultiplier = gap.wordMultiplier;
  }
  if (anchors.length > 0) return anchors;
  const centre = acrossPlaces[centreOf(layout.length)]!;
  return [centre, transposed[centre]!].flatMap((place) => gaps[place] ?? []);
}
