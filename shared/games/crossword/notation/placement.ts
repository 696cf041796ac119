import { excerpt } from '../../../text.ts';
import { accept, refuse, type Verdict } from '../../../verdict.ts';
import { spell, writeTiles } from '../../../words/spelling.ts';
import { BLANK, isPlayedBlank, letterOf, type Tile, type TileSet } from '../../../words/tiles.ts';
import {
  type Board,
  columnOf,
  columnsOf,
  type Line,
  offsetOf,
  type Placement,
  rowOf,
  runThrough,
  type Square,
  sizeOf,
  squareName,
  strideOf,
} from '../rules/board.ts';

/** `8D` reads across and `D8` down. */
export const COORDINATE = /\d{1,2}[A-Za-z]|[A-Za-z]\d{1,2}/;

const ON_BOARD = '.';
const BLANK_ADVICE = "Write a blank's letter in lower case";

function readLine(coordinate: string, size: number): Verdict<Line> {
  const row = Number(coordinate.replace(/\D/, '')) - 1;
  const column = columnsOf(size).indexOf(coordinate.replace(/\d+/, '').toUpperCase());
  if (row >= 0 && row < size && column >= 0)
    return accept({ start: row * size + column, down: /^\D/.test(coordinate) });
  const last = squareName(size * size - 1, size);
  return refuse('off-board', `${coordinate.toUpperCase()} is off the board, which runs from A1 to ${last}`);
}

/** The same tiles on the same squares always make the same placement, however much of the word was written. */
function alongItsWord(board: Board, first: Square, down: boolean, tiles: readonly Tile[]): Placement {
  const isDown = tiles.length === 1 ? runThrough(board, first, false).length === 1 : down;
  return { start: Math.min(...runThrough(board, first, isDown)), down: isDown, tiles };
}

interface Reading {
  /** Takes C then H as the one tile, where the set has it. */
  readonly joined?: boolean;
  /** Letters that have no tile, but that a blank may be. */
  readonly blankOnly?: string;
}

/** Sets a written word against the board, to find which of its tiles are new. Lower case is read as a blank. */
export function readPlacement(
  board: Board,
  coordinate: string,
  word: string,
  set: TileSet,
  { joined = false, blankOnly = '' }: Reading = {},
): Verdict<Placement> {
  const size = sizeOf(board);
  const line = readLine(coordinate, size);
  if (!line.ok) return line;
  const written = spell(word, set, { code: 'unreadable-move', marks: `.()${blankOnly}`, keepCase: true, joined });
  if (!written.ok) {
    return word.includes(BLANK) ? { ...written, detail: `${written.detail}. ${BLANK_ADVICE}` } : written;
  }
  const { start, down } = line.value;
  const laid = new Map<Square, Tile>();
  let length = 0;
  let inBrackets = false;
  for (const tile of written.value) {
    if (tile === '(' || tile === ')') {
      inBrackets = tile === '(';
      continue;
    }
    if (offsetOf(line.value, size) + length === size) {
      return refuse('off-board', `${excerpt(word)} runs off the board from ${squareName(start, size)}`, {
        square: squareName(start, size),
      });
    }
    const at = start + length++ * strideOf(down, size);
    const square = squareName(at, size);
    const standing = board[at];
    if (standing) {
      if (tile === ON_BOARD || letterOf(tile) === letterOf(standing)) continue;
      return refuse('square-taken', `${square} holds ${letterOf(standing)}, so ${letterOf(tile)} cannot go there`, {
        square,
      });
    }
    if (inBrackets || tile === ON_BOARD) {
      return refuse('not-connected', `${excerpt(word)} plays through a tile on ${square}, but that square is empty`, {
        square,
      });
    }
    if (!set.has(tile) && !isPlayedBlank(tile)) {
      return refuse('unreadable-move', `"${tile}" in "${excerpt(word)}" is no ${set.language} tile. ${BLANK_ADVICE}`);
    }
    laid.set(at, tile);
  }
  const [first] = laid.keys();
  if (first !== undefined) return accept(alongItsWord(board, first, down, [...laid.values()]));
  if (length === 0) return refuse('unreadable-move', `"${excerpt(word)}" holds no tile`);
  return refuse('square-taken', `${excerpt(word)} is on the board already, so it adds no tile`, {
    square: squareName(start, size),
  });
}

export const writeLine = ({ start, down }: Line, size: number): string =>
  down ? squareName(start, size) : `${rowOf(start, size) + 1}${columnsOf(size)[columnOf(start, size)]}`;

function wordOf(board: Board, placement: Placement, showStanding: (tile: Tile) => Tile): Tile[] {
  const size = sizeOf(board);
  const word: Tile[] = [];
  for (
    let square = placement.start, laid = 0;
    offsetOf(placement, size) + word.length < size;
    square += strideOf(placement.down, size)
  ) {
    const standing = board[square];
    const tile = standing ? showStanding(standing) : placement.tiles[laid++];
    if (!tile) break;
    word.push(tile);
  }
  return word;
}

/** Spells out the board's tiles in capitals. A word of blanks alone goes in brackets, so that its case counts. */
export function writePlacement(board: Board, placement: Placement): string {
  const word = wordOf(board, placement, letterOf);
  const written = word.every(isPlayedBlank) ? `[${word.join('][')}]` : writeTiles(word);
  return `${writeLine(placement, sizeOf(board))} ${written}`;
}

/** As a record has it, with a dot for each tile that was on the board. */
export const recordPlacement = (board: Board, placement: Placement): string =>
  `${writeLine(placement, sizeOf(board))} ${writeTiles(wordOf(board, placement, () => ON_BOARD))}`;
