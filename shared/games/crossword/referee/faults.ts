import { accept, type Refusal, refuse, type Verdict } from '../../../verdict.ts';
import { writeTiles } from '../../../words/spelling.ts';
import { BLANK, isPlayedBlank, letterOf, type Tile, unplayed, without } from '../../../words/tiles.ts';
import {
  type Board,
  centreOf,
  isEmpty,
  type Placement,
  runThrough,
  sizeOf,
  squareName,
  squaresOf,
} from '../rules/board.ts';

/** Names only tiles that the mover asked for, so it tells nobody what else the rack holds. */
export const notInRack = (missing: readonly Tile[]): Refusal =>
  refuse('not-in-rack', `Your rack lacks ${writeTiles(missing)}`);

/**
 * Decides which tiles are blanks. Lower case marks one if `caseCounts` and the rack has blanks enough. Beyond that, a
 * blank stands in for each letter that the rack has run out of.
 */
export function takeFromRack(rack: readonly Tile[], written: readonly Tile[], caseCounts: boolean): Verdict<Tile[]> {
  const marked = written.filter(isPlayedBlank).map(unplayed);
  const obeyCase = caseCounts && without(marked, rack).length === 0;
  const left = without(rack, obeyCase ? marked : []);
  const take = (tile: Tile): boolean => left.includes(tile) && left.splice(left.indexOf(tile), 1).length > 0;
  const missing: Tile[] = [];
  const tiles = written.map((tile) => {
    const letter = letterOf(tile);
    if (obeyCase && isPlayedBlank(tile)) return tile;
    if (take(letter)) return letter;
    if (!take(BLANK)) missing.push(letter);
    return letter.toLowerCase();
  });
  return missing.length > 0 ? notInRack(missing) : accept(tiles);
}

/** Why tiles may not stand where they are put, whatever they spell. */
export function misplacement(board: Board, placement: Placement): Refusal | undefined {
  const size = sizeOf(board);
  const squares = squaresOf(board, placement);
  if (isEmpty(board)) {
    const square = squareName(centreOf(size), size);
    if (!squares.includes(centreOf(size)))
      return refuse('misses-start', `The first word must cover ${square}`, { square });
    if (squares.length > 1) return undefined;
    const words = placement.tiles.map(letterOf);
    return refuse('not-a-word', `${words[0]} alone is not a word: a word has at least two tiles`, { words });
  }
  const touches = squares.some((square) => [false, true].some((down) => runThrough(board, square, down).length > 1));
  const square = squareName(placement.start, size);
  return touches
    ? undefined
    : refuse('not-connected', `The word at ${square} touches no tile on the board`, { square });
}
