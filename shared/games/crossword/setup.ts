import * as z from 'zod/mini';
import { shuffled } from '../../random.ts';
import { accept, refuse, type Verdict } from '../../verdict.ts';
import { defaultLexicon } from '../../words/lexicon.ts';
import { spell, writeTiles } from '../../words/spelling.ts';
import {
  BLANK,
  chooseTileSet,
  RACK_SIZE,
  TILE_SET_NAMES,
  type Tile,
  type TileSet,
  type TileSetName,
  without,
} from '../../words/tiles.ts';
import type { World } from '../game.ts';

const CHALLENGE_RULES = ['void', 'single', 'five-point', 'ten-point', 'double'] as const;
const END_RACK_RULES = ['transfer', 'double'] as const;

export type ChallengeRule = (typeof CHALLENGE_RULES)[number];

export interface Rules {
  readonly tiles: TileSetName;
  readonly lexicon: string;
  readonly challenge: ChallengeRule;
  readonly endRack: (typeof END_RACK_RULES)[number];
}

export interface CrosswordOptions extends Partial<Rules> {
  /** Every tile of the set, in drawing order. */
  readonly bag?: string;
  /** Taken so that a game's options can be sent back. It sets nothing: without `bag`, the new bag is random. */
  readonly fixedBag?: true;
}

export interface Setup extends Rules {
  /** The first tiles out of the bag, in order: the opening racks, or the whole bag if it was fixed. */
  readonly deal: string;
}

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
        'challenger the turn (`double`).',
    }),
    endRack: z.optional(z.enum(END_RACK_RULES)).register(z.globalRegistry, {
      description:
        'When a player goes out, each rack left is taken from its holder and given to that player (`transfer`, the ' +
        'default), or that player gains twice its value (`double`).',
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
      'The tile game for two to four seats. A move is `8D WINDY` across, `D8 WINDY` down, `-ABC` to exchange, ' +
      '`pass` or `challenge`. In a word with both cases, lower case is a blank. A tile of several letters is `[CH]`.',
  });

const LONGEST_BAG_TEXT = 1_000;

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

export function setUp(options: CrosswordOptions, world: World & { readonly seats: number }): Verdict<Setup> {
  const set = chooseTileSet(options.tiles);
  if (!set.ok) return set;
  const tiles = set.value.name;
  const { lexicon = defaultLexicon(world.lexicons, tiles), challenge = 'void', endRack = 'transfer' } = options;
  const opened = world.lexicons.open(lexicon, tiles);
  if (!opened.ok) return opened;
  const deal =
    options.bag === undefined
      ? accept(shuffled(set.value.bag, world.random).slice(0, world.seats * RACK_SIZE))
      : readBag(options.bag, set.value);
  return deal.ok ? accept({ tiles, lexicon, challenge, endRack, deal: writeTiles(deal.value) }) : deal;
}
