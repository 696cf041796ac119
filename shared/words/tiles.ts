import { excerpt } from '../text.ts';
import { accept, refuse, type Verdict } from '../verdict.ts';

/** A letter in capitals, such as `A` or `CH`; `?` for a blank; or, in lower case, the letter a blank stands for. */
export type Tile = string;

export const BLANK: Tile = '?';
export const RACK_SIZE = 7;
export const FULL_RACK_BONUS = 50;
const BLANKS_PER_SET = 2;

export const TILE_SET_NAMES = ['en', 'fr', 'es', 'de', 'nl', 'pl', 'ca', 'no', 'sv'] as const;
export type TileSetName = (typeof TILE_SET_NAMES)[number];

export interface TileSet {
  readonly name: TileSetName;
  readonly language: string;
  /** At most 32, so that a set of them fits the bits of one integer. */
  readonly letters: readonly Tile[];
  /** Every tile of a new game, blanks included. */
  readonly bag: readonly Tile[];
  has(letter: string): boolean;
  /** A blank is worth nothing, whatever it stands for. */
  points(tile: Tile): number;
}

/** By points, each letter with the number of its tiles. Stored games are rebuilt from these, so they never change. */
const DISTRIBUTIONS: Record<TileSetName, readonly [language: string, tiles: string]> = {
  en: [
    'English',
    '1: A9 E12 I9 L4 N6 O8 R6 S4 T6 U4; 2: D4 G3; 3: B2 C2 M2 P2; 4: F2 H2 V2 W2 Y2; 5: K1; 8: J1 X1; 10: Q1 Z1',
  ],
  fr: [
    'French',
    '1: A9 E15 I8 L5 N6 O6 R6 S6 T6 U6; 2: D3 G2 M3; 3: B2 C2 P2; 4: F2 H2 V2; 8: J1 Q1; 10: K1 W1 X1 Y1 Z1',
  ],
  es: [
    'Spanish',
    '1: A12 E12 I6 L4 N5 O9 R5 S6 T4 U5; 2: D5 G2; 3: B2 C4 M2 P2; 4: F1 H2 V1 Y1; 5: CH1 Q1; 8: J1 LL1 Ñ1 RR1 X1; 10: Z1',
  ],
  de: [
    'German',
    '1: A5 D4 E15 I6 N9 R6 S7 T6 U6; 2: G3 H4 L3 O3; 3: B2 M4 W1 Z1; 4: C2 F2 K2 P1; 6: Ä1 J1 Ü1 V1; 8: Ö1 X1; 10: Q1 Y1',
  ],
  nl: [
    'Dutch',
    '1: A6 E18 I4 N10 O6; 2: D5 R5 S5 T5; 3: B2 G3 K3 L3 M3 P2; 4: F2 H2 J2 U3 V2 Z2; 5: C2 W2; 8: X1 Y1; 10: Q1',
  ],
  pl: [
    'Polish',
    '1: A9 E7 I8 N5 O6 R4 S4 W4 Z5; 2: C3 D3 K3 L3 M3 P3 T3 Y4; 3: B2 G2 H2 J2 Ł2 U2; 5: Ą1 Ę1 F1 Ó1 Ś1 Ż1; 6: Ć1; 7: Ń1; 9: Ź1',
  ],
  ca: [
    'Catalan',
    '1: A12 E13 I8 L4 N6 O5 R8 S8 T5 U4; 2: C3 D3 M3; 3: B2 G2 P2; 4: F1 V1; 8: H1 J1 QU1 Z1; 10: Ç1 L·L1 NY1 X1',
  ],
  no: [
    'Norwegian',
    '1: A7 D5 E9 I5 L5 N6 R6 S6 T6; 2: F4 G4 K4 M3 O4; 3: H3; 4: B3 J2 P2 U3 V3 Å2; 5: Ø2; 6: Y1 Æ1; 8: W1; 10: C1',
  ],
  sv: [
    'Swedish',
    '1: A8 D5 E7 I5 L5 N6 R8 S8 T8; 2: G3 H2 K3 M3 O5; 3: F2 V2 Ä2; 4: B2 P2 U3 Å2 Ö2; 7: J1 Y1; 8: C1 X1; 10: Z1',
  ],
};

function build(name: TileSetName): TileSet {
  const [language, distribution] = DISTRIBUTIONS[name];
  const points = new Map<Tile, number>();
  const bag: Tile[] = Array(BLANKS_PER_SET).fill(BLANK);
  for (const group of distribution.split(';')) {
    for (const [, letter = '', count] of group.matchAll(/ ([^\d ]+)(\d+)/g)) {
      points.set(letter, Number.parseInt(group, 10));
      bag.push(...Array(Number(count)).fill(letter));
    }
  }
  return {
    name,
    language,
    letters: [...points.keys()].sort(),
    bag: bag.sort(),
    has: (letter) => points.has(letter),
    points: (tile) => points.get(tile) ?? 0,
  };
}

const built: Partial<Record<TileSetName, TileSet>> = {};

export function tileSet(name: TileSetName): TileSet {
  built[name] ??= build(name);
  return built[name];
}

export const isTileSetName = (name: string): name is TileSetName => TILE_SET_NAMES.some((known) => known === name);

/** The tile set that a caller asks for, or the English one. */
export function chooseTileSet(name = 'en'): Verdict<TileSet> {
  if (isTileSetName(name)) return accept(tileSet(name));
  return refuse('invalid-request', `tiles must be one of ${TILE_SET_NAMES.join(', ')}, not "${excerpt(name)}"`);
}

export const letterOf = (tile: Tile): Tile => tile.toUpperCase();

export const isPlayedBlank = (tile: Tile): boolean => tile !== letterOf(tile);

/** A tile as it stood on the rack. */
export const unplayed = (tile: Tile): Tile => (isPlayedBlank(tile) ? BLANK : tile);

export const pointsOf = (tiles: readonly Tile[], set: TileSet): number =>
  tiles.reduce((sum, tile) => sum + set.points(tile), 0);

/** Takes out the first of each of `taken`, and keeps the order of the rest. */
export function without(tiles: readonly Tile[], taken: readonly Tile[]): Tile[] {
  const rest = [...tiles];
  for (const tile of taken) {
    const index = rest.indexOf(tile);
    if (index >= 0) rest.splice(index, 1);
  }
  return rest;
}
