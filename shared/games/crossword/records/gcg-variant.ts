import { distributionNamed, LARGE_DISTRIBUTION, LARGE_LAYOUT, layoutNamed } from '../notation/language.ts';
import { readDistribution } from '../rules/distribution.ts';
import type { VariantOptions } from '../rules/variant.ts';
import type { Rules } from '../setup.ts';

/** Macondo once wrote these two as notes. */
export const DISTRIBUTION = /^#(?:tile-?(?:distribution|set)|note LetterDistribution:) (\S+)/i;
const LAYOUT = /^#(?:board-layout|note BoardLayout:) (\S+)/i;

/** No other program has these. */
const TILE_COUNTS = /^#tile-counts (.+)/i;
const RACK_SIZE = /^#rack-size (\S+)/i;
const BINGO_BONUS = /^#bingo-bonus (\S+)/i;

/** The header's lines for the board, the tiles and the rack. Of a standard game they give only the language. */
export function writeVariant({ layout, distribution, rackSize, bingoBonus }: Rules, language: string): string[] {
  const isLarge = distribution === 'large';
  const pragmas = {
    'board-layout': typeof layout === 'string' ? LARGE_LAYOUT : layout?.join('/'),
    'tile-distribution': isLarge ? LARGE_DISTRIBUTION : language.toLowerCase(),
    'tile-counts': isLarge ? undefined : distribution,
    'rack-size': rackSize,
    'bingo-bonus': bingoBonus,
  };
  return Object.entries(pragmas).flatMap(([name, value]) => (value === undefined ? [] : `#${name} ${value}`));
}

/** What one line says of the variant, right or wrong. */
export function readVariant(line: string): VariantOptions | undefined {
  const [layout, counts, rackSize, bingoBonus] = [LAYOUT, TILE_COUNTS, RACK_SIZE, BINGO_BONUS].map(
    (pragma) => pragma.exec(line)?.[1],
  );
  if (layout) return { layout: layout.includes('/') ? layout.split('/') : layoutNamed(layout) };
  if (counts) return { distribution: readDistribution(counts) };
  if (rackSize) return { rackSize: Number(rackSize) };
  if (bingoBonus) return { bingoBonus: Number(bingoBonus) };
  const distribution = distributionNamed(DISTRIBUTION.exec(line)?.[1]);
  return distribution && { distribution };
}
