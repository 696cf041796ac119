import { BLANK, type Tile, type TileSet } from '../../../words/tiles.ts';

/** By letter, and `?` for the blank: how many tiles there are, and what each is worth. */
export type Distribution = Readonly<Record<Tile, { readonly count: number; readonly points: number }>>;

export const DISTRIBUTION_NAMES = ['standard', 'large'] as const;
export type DistributionName = (typeof DISTRIBUTION_NAMES)[number];

/** Stored games are rebuilt from this, so it never changes. */
const LARGE =
  '?4=0 A16=1 B4=3 C6=3 D8=2 E24=1 F4=4 G5=2 H5=4 I13=1 J2=8 K2=5 L7=1 M6=3 ' +
  'N13=1 O15=1 P4=3 Q2=10 R13=1 S10=1 T15=1 U7=1 V3=4 W4=4 X2=8 Y4=4 Z2=10';

/** As a setup and a record hold it: `Q2=10` is two Qs of ten points. */
export const writeDistribution = (distribution: Distribution): string =>
  Object.entries(distribution)
    .map(([tile, { count, points }]) => `${tile}${count}=${points}`)
    .join(' ');

/** An entry of another form is kept whole as its letter, so that a check of the letters names it. */
export const readDistribution = (text: string): Distribution =>
  Object.fromEntries(
    text.split(' ').map((entry) => {
      const [, tile = entry, count, points] = /^(\D+)(\d+)=(\d+)$/.exec(entry) ?? [];
      return [tile, { count: Number(count), points: Number(points) }];
    }),
  );

export const countOf = (tile: Tile, { bag }: TileSet): number => bag.filter((each) => each === tile).length;

export const distributionOf = (set: TileSet): Distribution =>
  Object.fromEntries(
    [...set.letters, BLANK].map((tile) => [tile, { count: countOf(tile, set), points: set.points(tile) }]),
  );

/** The same letters, so the same lexicons, with other tiles. A letter left out has none, but a blank may be it. */
export function redistribute(set: TileSet, distribution: DistributionName | Distribution): TileSet {
  if (distribution === 'standard') return set;
  const tiles = Object.entries(distribution === 'large' ? readDistribution(LARGE) : distribution);
  const values = new Map(tiles.map(([tile, { points }]) => [tile, points]));
  const bag = tiles.flatMap(([tile, { count }]) => Array<Tile>(count).fill(tile));
  return { ...set, bag: bag.sort(), points: (tile) => values.get(tile) ?? 0 };
}
