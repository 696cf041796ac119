import { excerpt } from '../../../text.ts';
import { accept, refuse, type Verdict } from '../../../verdict.ts';
import { BLANK, FULL_RACK_BONUS, RACK_SIZE, type TileSet } from '../../../words/tiles.ts';
import { DISTRIBUTION_NAMES, type Distribution, type DistributionName, redistribute } from './distribution.ts';
import { LAYOUT_NAMES, LAYOUTS, type Layout, type LayoutName, PREMIUMS } from './premiums.ts';

/** The rules that decide what may be laid and what it scores. */
export interface Variant {
  readonly layout: Layout;
  /** With the tiles and points of this game, which a lexicon's own set does not have. */
  readonly set: TileSet;
  readonly rackSize: number;
  readonly bingoBonus: number;
}

export interface VariantOptions {
  readonly layout?: LayoutName | Layout;
  readonly distribution?: DistributionName | Distribution;
  readonly rackSize?: number;
  /** For laying a full rack. */
  readonly bingoBonus?: number;
}

export const RANGES = {
  rows: [5, 21],
  tiles: [0, 250],
  blanks: [0, 4],
  points: [0, 99],
  rackSize: [5, 9],
  bingoBonus: [0, 999],
} as const;

export const STANDARD: Required<VariantOptions> = {
  layout: 'standard',
  distribution: 'standard',
  rackSize: RACK_SIZE,
  bingoBonus: FULL_RACK_BONUS,
};

/** Each option as given; or else as a record or a position declares it; or else as in the standard game. */
export const withDefaults = (given: VariantOptions, declared: VariantOptions = {}): Required<VariantOptions> => ({
  layout: given.layout ?? declared.layout ?? STANDARD.layout,
  distribution: given.distribution ?? declared.distribution ?? STANDARD.distribution,
  rackSize: given.rackSize ?? declared.rackSize ?? STANDARD.rackSize,
  bingoBonus: given.bingoBonus ?? declared.bingoBonus ?? STANDARD.bingoBonus,
});

/** Checks nothing, since a stored game must open whatever the limits have become. */
export function variantOf(set: TileSet, options: VariantOptions = {}): Variant {
  const { layout, distribution, rackSize, bingoBonus } = withDefaults(options);
  const rows = typeof layout === 'string' ? LAYOUTS[layout] : layout;
  return { layout: rows, set: redistribute(set, distribution), rackSize, bingoBonus };
}

/** What is wrong with an option, if anything. */
type Fault = string | undefined;

const rangeFault = (what: string, value: number, [least, most]: readonly [number, number]): Fault =>
  Number.isInteger(value) && value >= least && value <= most
    ? undefined
    : `${what} must be a whole number from ${least} to ${most}, not ${value}`;

const nameFault = (option: string, name: string, names: readonly string[]): Fault =>
  names.includes(name) ? undefined : `${option}: there is none named "${excerpt(name)}", only ${names.join(' and ')}`;

function layoutFault(layout: LayoutName | Layout): Fault {
  if (typeof layout === 'string') return nameFault('layout', layout, LAYOUT_NAMES);
  const size = layout.length;
  const [least, most] = RANGES.rows;
  if (size % 2 === 0 || size < least || size > most) {
    return `layout must have an odd number of rows from ${least} to ${most}, not ${size}`;
  }
  for (const [index, row] of layout.entries()) {
    const named = `layout: row ${index + 1}, "${excerpt(row)}",`;
    const stray = [...row].find((square) => !PREMIUMS[square]);
    if (stray) return `${named} has "${stray}", which is none of ${Object.keys(PREMIUMS).join(' ')}`;
    if (row.length !== size) return `${named} must have ${size} squares, not ${row.length}`;
  }
  return undefined;
}

function distributionFault(distribution: DistributionName | Distribution, set: TileSet): Fault {
  if (distribution === 'large' && set.name !== 'en') {
    return `distribution: large is of English tiles, not ${set.language} ones`;
  }
  if (typeof distribution === 'string') return nameFault('distribution', distribution, DISTRIBUTION_NAMES);
  for (const [tile, { count, points }] of Object.entries(distribution)) {
    const isBlank = tile === BLANK;
    if (!isBlank && !set.has(tile)) return `distribution: "${excerpt(tile)}" is no ${set.language} letter in capitals`;
    if (isBlank && points !== 0) return `distribution: a blank (?) is worth 0 points, not ${points}`;
    const fault =
      rangeFault(`distribution: the count of ${tile}`, count, isBlank ? RANGES.blanks : RANGES.tiles) ??
      rangeFault(`distribution: the points of ${tile}`, points, RANGES.points);
    if (fault) return fault;
  }
  const total = Object.values(distribution).reduce((sum, { count }) => sum + count, 0);
  const [, most] = RANGES.tiles;
  return total > most ? `distribution may have at most ${most} tiles, not ${total}` : undefined;
}

/** The variant that a caller asks for. A refusal begins with the name of the option that is wrong. */
export function chooseVariant(set: TileSet, options: VariantOptions): Verdict<Variant> {
  const { layout, distribution, rackSize, bingoBonus } = withDefaults(options);
  const fault =
    layoutFault(layout) ??
    distributionFault(distribution, set) ??
    rangeFault('rackSize', rackSize, RANGES.rackSize) ??
    rangeFault('bingoBonus', bingoBonus, RANGES.bingoBonus);
  return fault ? refuse('invalid-request', fault) : accept(variantOf(set, options));
}
