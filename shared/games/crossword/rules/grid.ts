import { columnOf, rowOf } from './board.ts';
import { type Layout, premiumAt } from './premiums.ts';

/**
 * A board's rows and then its columns, laid end to end with a wall between each lane and the next. Every word then
 * runs rightwards, and no edge needs checking. Each square has two places, and the arrays go by place.
 */
export interface Grid {
  /** The places from this one on are the columns'. */
  readonly firstDown: number;
  /** By square, its place in its row. */
  readonly acrossPlaces: Int16Array;
  readonly squares: Int16Array;
  /** The place of the same square in the lane that crosses this one. 0 for a wall. */
  readonly transposed: Int16Array;
  readonly letterMultipliers: Int8Array;
  readonly wordMultipliers: Int8Array;
}

function layOut(layout: Layout): Grid {
  const size = layout.length;
  const lane = size + 1;
  const places = 1 + 2 * size * lane;
  const grid = {
    firstDown: 1 + size * lane,
    acrossPlaces: new Int16Array(size * size),
    squares: new Int16Array(places),
    transposed: new Int16Array(places),
    letterMultipliers: new Int8Array(places),
    wordMultipliers: new Int8Array(places),
  };
  for (let square = 0; square < size * size; square++) {
    const [row, column] = [rowOf(square, size), columnOf(square, size)];
    const { letter, word } = premiumAt(row, column, layout);
    const across = 1 + row * lane + column;
    const down = grid.firstDown + column * lane + row;
    grid.acrossPlaces[square] = across;
    for (const place of [across, down]) {
      grid.squares[place] = square;
      grid.transposed[place] = place === down ? across : down;
      grid.letterMultipliers[place] = letter;
      grid.wordMultipliers[place] = word;
    }
  }
  return grid;
}

const grids = new WeakMap<Layout, Grid>();

export function gridOf(layout: Layout): Grid {
  const grid = grids.get(layout) ?? layOut(layout);
  grids.set(layout, grid);
  return grid;
}
