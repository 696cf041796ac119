import { endsWord, follow, type Graph, lowestLetter, nextLetters, rootOf } from '../../../words/graph.ts';
import { letterOf } from '../../../words/tiles.ts';
import { type Board, centreOf, columnOf, rowOf } from './board.ts';
import { type Layout, premiumAt } from './premiums.ts';
import type { Variant } from './variant.ts';

/**
 * The board as the generator reads it: its rows and then its columns, laid end to end with a wall between each
 * and the next. Every word then runs rightwards, and no edge needs checking. Each array has an entry for each cell.
 */
export interface Lanes {
  readonly grid: Grid;
  /** A letter's number, or `EMPTY`. */
  readonly letters: Int8Array;
  readonly points: Int8Array;
  /** A bit for each playable letter that the cross word lets stand here. A wall or a tile lets none. */
  readonly crossChecks: Int32Array;
  /** The points of the cross word's other tiles. */
  readonly crossScores: Int16Array;
  /** How many times the cross word counts: 0 where there is none. */
  readonly crossMultipliers: Int8Array;
  /** The empty cells that touch a tile, in order. Every play covers one. */
  readonly anchors: readonly number[];
}

export const EMPTY = -1;

/** All of the lanes that a layout alone decides. */
export interface Grid {
  /** The cells from this one on are the columns'. */
  readonly firstDown: number;
  /** By square, its cell in its row. */
  readonly acrossCells: Int16Array;
  readonly squares: Int16Array;
  /** The cell of the same square in the lane that crosses this one. 0 for a wall. */
  readonly transposed: Int16Array;
  readonly letterMultipliers: Int8Array;
  readonly wordMultipliers: Int8Array;
}

function layOut(layout: Layout): Grid {
  const size = layout.length;
  const lane = size + 1;
  const cells = 1 + 2 * size * lane;
  const grid = {
    firstDown: 1 + size * lane,
    acrossCells: new Int16Array(size * size),
    squares: new Int16Array(cells),
    transposed: new Int16Array(cells),
    letterMultipliers: new Int8Array(cells),
    wordMultipliers: new Int8Array(cells),
  };
  for (let square = 0; square < size * size; square++) {
    const [row, column] = [rowOf(square, size), columnOf(square, size)];
    const { letter, word } = premiumAt(row, column, layout);
    const across = 1 + row * lane + column;
    const down = grid.firstDown + column * lane + row;
    grid.acrossCells[square] = across;
    for (const cell of [across, down]) {
      grid.squares[cell] = square;
      grid.transposed[cell] = cell === down ? across : down;
      grid.letterMultipliers[cell] = letter;
      grid.wordMultipliers[cell] = word;
    }
  }
  return grid;
}

const grids = new WeakMap<Layout, Grid>();

function gridOf(layout: Layout): Grid {
  const grid = grids.get(layout) ?? layOut(layout);
  grids.set(layout, grid);
  return grid;
}

/** The first of the tiles that lead up to a cell, or the cell itself if there are none. */
export function runStart(letters: Int8Array, cell: number): number {
  let start = cell;
  while (letters[start - 1] !== EMPTY) start--;
  return start;
}

/** Follows the tiles from a cell up to the next empty one. */
function followRun(graph: Graph, letters: Int8Array, cell: number, from: number): number {
  let step = from;
  for (let at = cell; letters[at] !== EMPTY; at++) step = follow(graph, step, letters[at]!);
  return step;
}

/** Those of the playable letters that make one word of the tiles before and after a cell. */
function crossCheck(graph: Graph, letters: Int8Array, cell: number, playable: number): number {
  const before = followRun(graph, letters, runStart(letters, cell), rootOf(graph));
  let fitting = 0;
  for (let rest = nextLetters(graph, before) & playable; rest !== 0; rest &= rest - 1) {
    const letter = lowestLetter(rest);
    if (endsWord(followRun(graph, letters, cell + 1, follow(graph, before, letter)))) fitting |= 1 << letter;
  }
  return fitting;
}

function crossScore(letters: Int8Array, points: Int8Array, cell: number): number {
  let sum = 0;
  for (let at = runStart(letters, cell); at === cell || letters[at] !== EMPTY; at++) sum += points[at]!;
  return sum;
}

export function lanesOf(board: Board, { layout, set }: Variant, graph: Graph, playable: number): Lanes {
  const grid = gridOf(layout);
  const { acrossCells, transposed, wordMultipliers } = grid;
  const cells = transposed.length;
  const letters = new Int8Array(cells).fill(EMPTY);
  const points = new Int8Array(cells);
  const unspellable: number[] = [];
  for (let square = 0; square < board.length; square++) {
    const tile = board[square];
    if (!tile) continue;
    const cell = acrossCells[square]!;
    const letter = set.letters.indexOf(letterOf(tile));
    if (letter < 0) unspellable.push(cell, transposed[cell]!);
    letters[cell] = letters[transposed[cell]!] = Math.max(letter, 0);
    points[cell] = points[transposed[cell]!] = set.points(tile);
  }

  const crossChecks = new Int32Array(cells);
  const crossScores = new Int16Array(cells);
  const crossMultipliers = new Int8Array(cells);
  const anchors: number[] = [];
  const besideTile = (cell: number) => letters[cell - 1] !== EMPTY || letters[cell + 1] !== EMPTY;
  for (let cell = 0; cell < cells; cell++) {
    const crossing = transposed[cell]!;
    if (crossing === 0 || letters[cell] !== EMPTY) continue;
    const isCrossed = besideTile(crossing);
    crossChecks[cell] = isCrossed ? crossCheck(graph, letters, crossing, playable) : playable;
    if (isCrossed) {
      crossScores[cell] = crossScore(letters, points, crossing);
      crossMultipliers[cell] = wordMultipliers[cell]!;
    }
    if (isCrossed || besideTile(cell)) anchors.push(cell);
  }
  // A blank may be a letter that has no tile, and so is in no word of the lexicon. Nothing can join its words.
  for (const end of unspellable.flatMap((cell) => [runStart(letters, cell) - 1, letters.indexOf(EMPTY, cell)])) {
    crossChecks[end] = crossChecks[transposed[end]!] = 0;
  }
  const centre = acrossCells[centreOf(layout.length)]!;
  if (anchors.length === 0 && letters[centre] === EMPTY) anchors.push(centre, transposed[centre]!);
  return { grid, letters, points, crossChecks, crossScores, crossMultipliers, anchors };
}
