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

/** How the tournament word lists of each language are named, and the language in its own words. */
const LEXICONS: Readonly<Record<TileSetName, RegExp>> = {
  en: /^(CSW|NWL|TWL)/i,
  fr: /^(ODS|FRA)/i,
  es: /^(FISE|FILE\d|Espa[nñ]ol)/i,
  de: /^(RD\d|CGL|Deutsch)/i,
  nl: /^(DSW|SWL|OpenTaal|Nederlands)/i,
  pl: /^(OSPS|SJP|Polski)/i,
  ca: /^(DISC|Catal)/i,
  no: /^(NSF|Norsk)/i,
  sv: /^(SAOL|Svensk)/i,
};

/** The lists of languages whose tiles we lack, most of which go by the language's name. */
const OTHER_LEXICONS =
  /^(SLV\d|LOC\d|PARO$|Zinga|Czech|Danish|Dansk|Finnish|Greek|Hebrew|Hungarian|Italian|Korean|Portugu|Romanian|Russian|Slov[ae]|Turkish)/i;

/** Those that MAGPIE and Macondo both know, each followed by its edition. */
const TOURNAMENT_LEXICON = /^(CSW|NWL|TWL|FRA|RD|DSW|OSPS|DISC|NSF)\d+$/i;

const LATIN_ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** The letters that only a blank can be. Any other without a tile is a letter with an accent, which is dropped. */
export const lettersWithoutTile = (set: TileSet): string =>
  LATIN_ALPHABET.filter((letter) => !set.has(letter)).join('') + (set.name === 'sv' ? 'Æ' : '');

/** The name by which other programs would load this list, if they know it and would give it these tiles. */
export const tournamentName = (lexicon: string, tiles: TileSetName): string | undefined =>
  TOURNAMENT_LEXICON.test(lexicon) && LEXICONS[tiles].test(lexicon) ? lexicon.toUpperCase() : undefined;

/** What Macondo and MAGPIE call the large layout and the large distribution. */
export const LARGE_LAYOUT = 'SuperCrosswordGame';
export const LARGE_DISTRIBUTION = 'english_super';

export const layoutNamed = (name = ''): 'large' | undefined => (/^super/i.test(name) ? 'large' : undefined);

export const distributionNamed = (name = ''): 'large' | undefined =>
  name.toLowerCase() === LARGE_DISTRIBUTION ? 'large' : undefined;

/** Takes a language in English, or its code with or without a country: `swedish`, `sv`, `sv_SE`. */
function setNamed(text: string): TileSet | undefined {
  const written = text.toLowerCase().replace(/^(..)[-_]..$/, '$1');
  return TILE_SET_NAMES.map(tileSet).find(({ name, language }) => [name, language.toLowerCase()].includes(written));
}

/** The set that the caller names, or else the one that the file points to, or else the English one. */
export function tileSetFor(
  tiles: string | undefined,
  { distribution, lexicon = '' }: Language,
  code: string,
): Verdict<TileSet> {
  if (tiles !== undefined) return chooseTileSet(tiles);
  const choice = `To use another set, give tiles as one of ${TILE_SET_NAMES.join(', ')}`;
  if (distribution !== undefined) {
    const named = distributionNamed(distribution) ? tileSet('en') : setNamed(distribution);
    return named ? accept(named) : refuse(code, `There are no "${excerpt(distribution)}" tiles here. ${choice}`);
  }
  if (OTHER_LEXICONS.test(lexicon)) {
    return refuse(code, `There are no tiles here for the language of the lexicon "${excerpt(lexicon)}". ${choice}`);
  }
  return chooseTileSet(setNamed(lexicon)?.name ?? TILE_SET_NAMES.find((name) => LEXICONS[name].test(lexicon)));
}
