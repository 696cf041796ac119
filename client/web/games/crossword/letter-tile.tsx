import type { JSX } from 'preact';
import { BLANK, isPlayedBlank, letterOf, type TileSet } from '../../../../shared/words/tiles.ts';
import { Tile } from '../../parts/tile.tsx';
import { pointsIn } from '../../phrases.ts';

export function nameOfTile(tile: string, set: TileSet): string {
  if (tile === BLANK) return 'Blank';
  return isPlayedBlank(tile) ? `blank as ${letterOf(tile)}` : `${tile}, ${pointsIn(set.points(tile))}`;
}

export const LetterTile = ({ tile, set }: { tile: string; set: TileSet }): JSX.Element => (
  <Tile letter={tile === BLANK ? '' : tile} points={set.points(tile)} isBlank={tile === BLANK || isPlayedBlank(tile)} />
);
