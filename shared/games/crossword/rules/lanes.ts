import { endsWord, follow, type Graph, lowestLetter, nextLetters, rootOf } from '../../../words/graph.ts';
import type { Lexicon } from '../../../words/lexicon.ts';
import { letterOf } from '../../../words/tiles.ts';
import { type Board, CENTRE, columnOf, rowOf, SQUARES, type Square } from './board.ts';
import { premiumAt, SIZE } from './premiums.ts';

/**
 * The board as the generator reads it: its 15 rows and then its 15 columns, laid end to end with a wall between each
 * and the next. Every word then runs rightwards, and no edge needs checking. Each array has an entry for each cell.
 */
export interface Lanes {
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

const LANE = SIZE + 1;
const FIRST_DOWN = 1 + SIZE * LANE;
const CELLS = 1 + 2 * SIZE * LANE;

const acrossCell = (square: Square): number => 1 + rowOf(square) * LANE + columnOf(square);
const downCell = (square: Square): number => FIRST_DOWN + columnOf(square) * LANE + rowOf(square);

export const isDown = (cell: number): boolean => cell >= FIRST_DOWN;

export interface Layout {
  readonly squares: Int16Array;
  /** The cell of the same square in the lane that crosses this one. 0 for a wall. */
  readonly transposed: Int16Array;
  readonly letterMultipliers: Int8Array;
  readonly wordMultipliers: Int8Array;
}

function layOut(): Layout {
  const layout = {
    squares: new Int16Array(CELLS),
    transposed: new Int16Array(CELLS),
    letterMultipliers: new Int8Array(CELLS),
    wordMultipliers: new Int8Array(CELLS),
  };
  for (let square = 0; square < SQUARES; square++) {
    const { letter, word } = premiumAt(rowOf(square), columnOf(square));
    for (const cell of [acrossCell(square), downCell(square)]) {
      layout.squares[cell] = square;
      layout.transposed[cell] = isDown(cell) ? acrossCell(square) : downCell(square);
      layout.letterMultipliers[cell] = letter;
      layout.wordMultipliers[cell] = word;
    }
  }
  return layout;
}

let layout: Layout | undefined;

export function laneLayout(): Layout {
  layout ??= layOut();
  return layout;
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

export function lanesOf(board: Board, { graph, set }: Lexicon, playable: number): Lanes {
  const { transposed, wordMultipliers } = laneLayout();
  const letters = new Int8Array(CELLS).fill(EMPTY);
  const points = new Int8Array(CELLS);
  const unspellable: number[] = [];
  for (let square = 0; square < SQUARES; square++) {
    const tile = board[square];
    if (!tile) continue;
    const cell = acrossCell(square);
    const letter = set.letters.indexOf(letterOf(tile));
    if (letter < 0) unspellable.push(cell, downCell(square));
    letters[cell] = letters[transposed[cell]!] = Math.max(letter, 0);
    points[cell] = points[transposed[cell]!] = set.points(tile);
  }

  const crossChecks = new Int32Array(CELLS);
  const crossScores = new Int16Array(CELLS);
  const crossMultipliers = new Int8Array(CELLS);
  const anchors: number[] = [];
  const besideTile = (cell: number) => letters[cell - 1] !== EMPTY || letters[cell + 1] !== EMPTY;
  for (let cell = 0; cell < CELLS; cell++) {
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
  if (anchors.length === 0 && !board[CENTRE]) anchors.push(acrossCell(CENTRE), downCell(CENTRE));
  return { letters, points, crossChecks, crossScores, crossMultipliers, anchors };
}
