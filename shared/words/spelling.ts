import { excerpt } from '../text.ts';
import { accept, refuse, type Verdict } from '../verdict.ts';
import { isPlayedBlank, letterOf, type Tile, type TileSet } from './tiles.ts';

export interface Spelling {
  /** The code of the refusal, for a character that is no tile. */
  readonly code: string;
  /** Characters that pass as they are, such as `?`. */
  readonly marks?: string;
  /** In a word, C then H is the Spanish CH. On a rack they are two tiles, and only `[CH]` is one. */
  readonly joined?: boolean;
  /** Gives a lower-case letter as a played blank. */
  readonly keepCase?: boolean;
}

const LIGATURES: Readonly<Record<string, string>> = { Œ: 'OE', Ĳ: 'IJ', Ŀ: 'L·', ẞ: 'SS', '•': '·' };

/** A character in capitals, less any accent that the tile set lacks. It may become two letters, as ß does, or none. */
function fold(character: string, set: TileSet): string {
  const capital = character.toUpperCase();
  if (set.has(capital)) return capital;
  return LIGATURES[capital] ?? capital.normalize('NFD').replace(/[\u0300-\u036f\u00ad\u200b-\u200f\u2060\ufeff]/g, '');
}

function foldAll(text: string, set: TileSet, keepCase: boolean): string {
  if (/^[ -~]*$/.test(text)) return keepCase ? text : text.toUpperCase();
  // Normalising takes quadratic time in a run of accents, so Unicode's stream-safe format breaks a long one up.
  return Array.from(text.replace(/\p{M}{30}/gu, '$&\u034f').normalize('NFC'), (character) =>
    keepCase && isPlayedBlank(character) ? fold(character, set).toLowerCase() : fold(character, set),
  ).join('');
}

/** Reads text as tiles, or refuses it, naming the first character that is none. */
export function spell(text: string, set: TileSet, spelling: Spelling): Verdict<Tile[]> {
  const { code, marks = '', joined = false, keepCase = false } = spelling;
  const folded = foldAll(text, set, keepCase);
  const capitals = keepCase ? folded.toUpperCase() : folded;
  const longTiles = set.letters.filter(
    (letter) => letter.length > 1 && (joined || [...letter].some((part) => !set.has(part))),
  );
  const tiles: Tile[] = [];
  for (let at = 0; at < folded.length; ) {
    const close = capitals[at] === '[' ? capitals.indexOf(']', at) : -1;
    const start = close < 0 ? at : at + 1;
    const letter =
      close < 0
        ? (longTiles.find((long) => capitals.startsWith(long, at)) ?? capitals.charAt(at))
        : capitals.slice(start, close);
    if (!set.has(letter) && !(letter.length === 1 && marks.includes(letter))) {
      const [character = ''] = capitals.slice(at, at + 2);
      const stray = close < 0 ? character : `[${excerpt(letter, 8)}]`;
      return refuse(code, `${nameOf(stray, text)} in "${excerpt(text)}" is no ${set.language} tile`);
    }
    tiles.push(keepCase && folded.startsWith(letter.toLowerCase(), start) ? letter.toLowerCase() : letter);
    at = close < 0 ? at + letter.length : close + 1;
  }
  return accept(tiles);
}

/** A character as it was typed, or by its number if it would not show. */
function nameOf(stray: string, text: string): string {
  if (stray === ' ') return 'The space';
  if (/^[\s\p{C}]$/u.test(stray)) return `U+${stray.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  return `"${text.includes(stray) ? stray : stray.toLowerCase()}"`;
}

/** Tiles as a move or a record writes them, with a tile of several letters in brackets. */
export const writeTiles = (tiles: readonly Tile[]): string =>
  tiles.map((tile) => (tile.length > 1 ? `[${tile}]` : tile)).join('');

/** Reads back what `writeTiles` wrote. */
export const splitTiles = (written: string): Tile[] => written.match(/(?<=\[)[^\]]+|[^[\]]/g) ?? [];

/** Tiles as a dictionary prints them. */
export const writeWord = (tiles: readonly Tile[]): string => letterOf(tiles.join(''));
