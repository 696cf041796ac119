import type { Square } from './board.ts';
import type { Grid } from './grid.ts';

const NO_TILES: readonly number[] = [];

/**
 * An empty square or a wall, in one lane, with the tiles that stand between it and the next. The generator reads the
 * board as a chain of these. The fields are only declared, or V8 would set each of them twice.
 */
export class Gap {
  declare previous: Gap;
  declare next: Gap;
  /** The numbers of those tiles' letters; the first of them as a bit, or 0; and their points. */
  declare tiles: readonly number[];
  declare firstTile: number;
  declare points: number;
  /** It touches a tile. Every play covers an anchor. */
  declare isAnchor: boolean;
  /** A bit for each playable letter that the cross word lets stand here. A wall lets none. */
  declare crossCheck: number;
  /** The points of the cross word's other tiles, and how many times it counts: 0 where there is none. */
  declare crossScore: number;
  declare crossMultiplier: number;
  declare readonly letterMultiplier: number;
  declare readonly wordMultiplier: number;
  /** Of a word whose first new tile is laid here. */
  declare readonly start: Square;
  declare readonly down: boolean;

  constructor(grid: Grid, place: number, start: number, playable: number) {
    this.previous = this;
    this.next = this;
    this.tiles = NO_TILES;
    this.firstTile = 0;
    this.points = 0;
    this.isAnchor = false;
    this.crossCheck = grid.transposed[place] === 0 ? 0 : playable;
    this.crossScore = 0;
    this.crossMultiplier = 0;
    this.letterMultiplier = grid.letterMultipliers[place]!;
    this.wordMultiplier = grid.wordMultipliers[place]!;
    this.start = grid.squares[start]!;
    this.down = place >= grid.firstDown;
  }
}
