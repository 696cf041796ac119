import { excerpt } from '../../../text.ts';
import { accept, refuse, type Verdict } from '../../../verdict.ts';
import { chooseTileSet, TILE_SET_NAMES, type TileSet, type TileSetName, tileSet } from '../../../words/tiles.ts';

/** What a record or a position says of its own tiles. */
export interface Language {
  /** Such as `polish`. */
  readonly distribution?: string;
  /** Such as `OSPS49`. */
  readonly lexicon?: string;
}

/** How the tournament word lists of other languages are named. */
const LEXICONS: Partial<Record<TileSetName, RegExp>> = {
  fr: /^(ODS|FRA)/i,
  es: /^(FISE|FILE\d)/i,
  de: /^(RD\d|Deutsch)/i,
  nl: /^SWL/i,
  pl: /^OSPS/i,
  ca: /^DISC/i,
  no: /^NSF/i,
  sv: /^SAOL/i,
};

/** The set that the caller names, or else the one that the file points to, or else the English one. */
export function tileSetFor(
  tiles: string | undefined,
  { distribution, lexicon = '' }: Language,
  code: string,
): Verdict<TileSet> {
  if (tiles !== undefined) return chooseTileSet(tiles);
  if (distribution === undefined) return chooseTileSet(TILE_SET_NAMES.find((name) => LEXICONS[name]?.test(lexicon)));
  const named = TILE_SET_NAMES.map(tileSet).find(({ name, language }) =>
    [name, language.toLowerCase()].includes(distribution.toLowerCase()),
  );
  if (named) return accept(named);
  const choice = `To use another set, give tiles as one of ${TILE_SET_NAMES.join(', ')}`;
  return refuse(code, `There are no "${excerpt(distribution)}" tiles here. ${choice}`);
}
