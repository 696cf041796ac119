import * as z from 'zod/mini';
import { shuffled } from '../../random.ts';
import { accept, refuse, type Verdict } from '../../verdict.ts';
import { defaultLexicon } from '../../words/lexicon.ts';
import { spell, splitTiles, writeTiles } from '../../words/spelling.ts';
import {
  BLANK,
  chooseTileSet,
  TILE_SET_NAMES,
  type Tile,
  type TileSet,
  type TileSetName,
  tileSet,
  without,
} from '../../words/tiles.ts';
import type { World } from '../game.ts';
import { DISTRIBUTION_NAMES, readDistribution, writeDistribution } from './rules/distribution.ts';
import { LAYOUT_NAMES } from './rules/premiums.ts';
import {
  chooseVariant,
  RANGES,
  STANDARD,
  type Variant,
  type VariantOptions,
  variantOf,
  withDefaults,
} from './rules/variant.ts';

const CHALLENGE_RULES = ['void', 'single', 'five-point', 'ten-point', 'double'] as const;
const END_RACK_RULES = ['transfer', 'double'] as const;

export type ChallengeRule = (typeof CHALLENGE_RULES)[number];

interface BasicRules {
  readonly tiles: TileSetName;
  readonly lexicon: string;
  readonly challenge: ChallengeRule;
  readonly endRack: (typeof END_RACK_RULES)[number];
}

/** Each is stored only where it is not the default. Code that reads only storage format 1 knows none of them. */
interface HouseRules extends Omit<VariantOptions, 'distribution'> {
  /** `large`, or as `writeDistribution` gives it. */
  readonly distribution?: string;
  readonly hints?: false;
}

export interface Rules extends BasicRules, HouseRules {}

export interface CrosswordOptions extends Partial<BasicRules>, VariantOptions {
  /** False keeps the list of legal moves from the players. */
  readonly hints?: boolean;
  /** Every tile of the set, in drawing order. */
  readonly bag?: string;
  /** Taken so that a game's options can be sent back. It sets nothing: without `bag`, the new bag is random. */
  readonly fixedBag?: true;
}

export interface Setup extends Rules {
  /** The first tiles out of the bag, in order: the opening racks, or the whole bag if it was fixed. */
  readonly deal: string;
}

type Seated = World & { readonly seats: number };

const between = ([least, most]: readonly [number, number]) => z.int().check(z.minimum(least), z.maximum(most));

const layoutSchema = z.union(
  [z.enum(LAYOUT_NAMES), z.array(z.string())],
  'expected standard, large or an array of rows',
);

const tilesOfLetter = z.strictObject({ count: between(RANGES.tiles), points: between(RANGES.points) });

const distributionSchema = z.union(
  [z.enum(DISTRIBUTION_NAMES), z.record(z.string(), tilesOfLetter)],
  'expected standard, large, or a count and points by letter',
);

/** The fields of `VariantOptions`, which an analysis takes too. */
export const VARIANT_FIELDS = {
  layout: z.optional(layoutSchema).register(z.globalRegistry, {
    description:
      '`standard`, the default; `large`, of 21×21; or the rows of a square board with an odd side of 5 to 21. In a ' +
      'row `.` is plain, `d t q` multiply a letter by 2, 3 and 4, and `D T Q` a word. Play starts on the centre.',
  }),
  distribution: z.optional(distributionSchema).register(z.globalRegistry, {
    description:
      '`standard`, the default, which is that of `tiles`; `large`, of 200 English tiles; or `count` and `points` by ' +
      'letter, with `?` for the blank. At most 250 tiles, and four blanks, worth 0. A letter left out has no tile, ' +
      'though a blank may stand for it.',
  }),
  rackSize: z.optional(between(RANGES.rackSize)).register(z.globalRegistry, {
    description: 'The tiles on a rack, which an exchange also needs in the bag. Default: 7.',
  }),
  bingoBonus: z.optional(between(RANGES.bingoBonus)).register(z.globalRegistry, {
    description: 'The points for laying a full rack. Default: 50.',
  }),
};

export const optionsSchema: z.ZodMiniType<CrosswordOptions> = z
  .strictObject({
    tiles: z
      .optional(z.enum(TILE_SET_NAMES))
      .register(z.globalRegistry, { description: 'The tile set. Default: `en`.' }),
    lexicon: z.optional(z.string()).register(z.globalRegistry, {
      description: 'A word list from the catalog. Default: the one named like the tile set, else `en`.',
    }),
    challenge: z.optional(z.enum(CHALLENGE_RULES)).register(z.globalRegistry, {
      description:
        'Under `void`, the default, a bad word is refused at once. Otherwise it stands unless challenged, and a ' +
        'challenge that fails costs nothing (`single`), gives the challenged player 5 or 10 points, or loses the ' +
        'challenger the turn (`double`). A solo game takes only `void`.',
    }),
    endRack: z.optional(z.enum(END_RACK_RULES)).register(z.globalRegistry, {
      description:
        'When a player goes out, each rack left is taken from its holder and given to that player (`transfer`, the ' +
        'default), or that player gains twice its value (`double`).',
    }),
    ...VARIANT_FIELDS,
    hints: z.optional(z.boolean()).register(z.globalRegistry, {
      description: 'Whether the seat to move may list its legal moves, in an unrated game. Default: true.',
    }),
    bag: z.optional(z.string()).register(z.globalRegistry, {
      description: 'Every tile of the set in drawing order, with `?` for a blank. It is never shown. Default: random.',
    }),
    fixedBag: z.optional(z.literal(true)).register(z.globalRegistry, {
      description: 'Shown in place of `bag`. Sent back, it sets nothing: without `bag`, the new bag is random.',
    }),
  })
  .register(z.globalRegistry, {
    description:
      'The tile game for one to four seats. A move is `8D WINDY` across, `D8 WINDY` down, `-ABC` to exchange, ' +
      '`pass` or `challenge`. In a word with both cases, lower case is a blank. A tile of several letters is `[CH]`.',
  });

const LONGEST_BAG_TEXT = 2_000;

function readBag(text: string, set: TileSet): Verdict<Tile[]> {
  const wrong = (fault: string) =>
    refuse(
      'invalid-request',
      `options.bag must hold exactly the ${set.bag.length} ${set.language} tiles, but ${fault}`,
    );
  if (text.length > LONGEST_BAG_TEXT) return wrong('it is far longer');
  const bag = spell(text.replace(/\s/g, ''), set, { code: 'invalid-request', marks: BLANK });
  if (!bag.ok) return wrong(bag.detail);
  const surplus = without(bag.value, set.bag);
  if (surplus.length > 0) return wrong(`it has ${writeTiles(surplus.slice(0, set.bag.length))} too many`);
  const missing = without(set.bag, bag.value);
  return missing.length > 0 ? wrong(`it lacks ${writeTiles(missing)}`) : bag;
}

/** A random deal stops short of the last tile, which is known without it, since a whole bag means a fixed one. */
function dealOf(bag: string | undefined, { set, rackSize }: Variant, { seats, random }: Seated): Verdict<Tile[]> {
  const needed = seats * rackSize;
  const { length } = set.bag;
  if (length < needed) {
    return refuse('invalid-request', `options.distribution has ${length} tiles, but the racks need ${needed}`);
  }
  return bag === undefined
    ? accept(shuffled(set.bag, random).slice(0, Math.min(needed, length - 1)))
    : readBag(bag, set);
}

function houseRules(options: CrosswordOptions): HouseRules {
  const { layout, distribution, rackSize, bingoBonus } = withDefaults(options);
  return {
    ...(layout !== STANDARD.layout && { layout }),
    ...(distribution !== STANDARD.distribution && {
      distribution: typeof distribution === 'string' ? distribution : writeDistribution(distribution),
    }),
    ...(rackSize !== STANDARD.rackSize && { rackSize }),
    ...(bingoBonus !== STANDARD.bingoBonus && { bingoBonus }),
    ...(options.hints === false && { hints: false }),
  };
}

export function setUp(options: CrosswordOptions, world: Seated): Verdict<Setup> {
  const set = chooseTileSet(options.tiles);
  if (!set.ok) return set;
  const tiles = set.value.name;
  const { lexicon = defaultLexicon(world.lexicons, tiles), challenge = 'void', endRack = 'transfer' } = options;
  if (world.seats === 1 && challenge !== 'void') {
    return refuse('invalid-request', `options.challenge must be void in a solo game, not ${challenge}`);
  }
  const opened = world.lexicons.open(lexicon, tiles);
  if (!opened.ok) return opened;
  const variant = chooseVariant(set.value, options);
  if (!variant.ok) return { ...variant, detail: `options.${variant.detail}` };
  const deal = dealOf(options.bag, variant.value, world);
  if (!deal.ok) return deal;
  return accept({ tiles, lexicon, challenge, endRack, ...houseRules(options), deal: writeTiles(deal.value) });
}

const variantOptionsIn = ({ distribution, ...rules }: Rules): VariantOptions => ({
  ...rules,
  distribution: distribution === undefined || distribution === 'large' ? distribution : readDistribution(distribution),
});

export const variantIn = (rules: Rules): Variant => variantOf(tileSet(rules.tiles), variantOptionsIn(rules));

export const hasFixedBag = (setup: Setup): boolean => splitTiles(setup.deal).length === variantIn(setup).set.bag.length;

export const hasHouseRules = ({ layout, distribution, rackSize, bingoBonus, hints }: Rules): boolean =>
  [layout, distribution, rackSize, bingoBonus, hints].some((rule) => rule !== undefined);

export function showOptions(setup: Setup): Record<string, unknown> {
  const { tiles, lexicon, challenge, endRack, hints = true } = setup;
  const variant = withDefaults(variantOptionsIn(setup));
  return { tiles, lexicon, challenge, endRack, ...variant, hints, ...(hasFixedBag(setup) && { fixedBag: true }) };
}
