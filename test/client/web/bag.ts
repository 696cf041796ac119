import { splitTiles, writeTiles } from '../../../shared/words/spelling.ts';
import { type TileSetName, tileSet, without } from '../../../shared/words/tiles.ts';

/** A crossword's whole bag, beginning with these tiles. */
export const bagWith = (first: string, tiles = 'en'): string =>
  first + writeTiles(without(tileSet(tiles as TileSetName).bag, splitTiles(first)));
