import * as z from 'zod/mini';
import { LIMITS } from '../../../shared/limits.ts';
import { TIE_BREAKS } from '../../../shared/tournament/tie-breaks.ts';
import { SYSTEMS } from '../../../shared/tournament/tournament.ts';
import { about, between, flag, paging, text } from '../../platform/http/schemas.ts';
import { gameOptions, metadata, timeControl } from '../matches/index.ts';
import { STATUSES } from './tournament.ts';

const LONGEST_NAME = 100;

const name = text(LONGEST_NAME).check(
  z.refine(
    (value) => /\S/.test(value) && !/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/u.test(value),
    'expected printable text',
  ),
);
const rounds = between(1, LIMITS.roundsPerSwiss);
const player = text(64);

export const visibility = z.enum(['public', 'unlisted']);
export const advance = about(
  z.enum(['manual', 'auto']),
  'With `auto`, each round after the first is paired as soon as the last is over. Default: `manual`',
);

export const newTournament = z.strictObject({
  name,
  kind: about(z.string(), 'A kind of game that two can play'),
  system: z.enum(SYSTEMS),
  rounds: about(z.optional(rounds), 'Required in a Swiss, and only there'),
  cycles: about(z.optional(z.literal([1, 2])), 'In a round robin: how often each two meet. Default: 1'),
  options: z.optional(gameOptions),
  clock: about(z.optional(z.nullable(timeControl)), 'Running out before your first move loses by `forfeit`'),
  rated: about(z.optional(z.boolean()), 'Only with the admin key'),
  visibility: about(
    z.optional(visibility),
    '`public` is listed for everyone. `unlisted`, the default, is open to anyone with its id. Its games share this',
  ),
  advance: z.optional(advance),
  tieBreaks: about(
    z.optional(
      z
        .array(z.enum(TIE_BREAKS))
        .check(z.refine((names) => new Set(names).size === names.length, 'expected each only once')),
    ),
    "In the order in which they apply. Default: FIDE's for the system, after `spread` in a game with scores",
  ),
  director: about(z.optional(player), 'With the admin key: the id of the player who directs it. Default: you'),
  metadata: about(z.optional(metadata), 'Your own strings, up to 256 bytes as JSON. Its games and events carry them'),
});

export const tournamentChanges = z.strictObject({
  name: z.optional(name),
  rounds: about(z.optional(rounds), 'In a Swiss. Lowering it to the present round makes that the last'),
  advance: z.optional(advance),
});

export const tournamentsQuery = z.strictObject({
  mine: about(flag(), 'Only those that you direct or have entered or, if false, only the others'),
  status: z.optional(z.enum(STATUSES)),
  kind: z.optional(z.string()),
  ...paging(),
});

export const newEntrant = z.strictObject({
  player: about(z.optional(player), 'With the admin key: the id of the player to enter. Default: you'),
});

export const newBye = z.strictObject({
  player: about(player, "An entrant's id"),
  round: about(rounds, 'A round that is not yet paired'),
  points: z.literal([0, 0.5]),
});

export const newRound = z.strictObject({
  round: about(z.int().check(z.gte(1)), 'The next round. Naming it makes a repeat harmless'),
});

export const standingsQuery = z.strictObject({
  crossTable: about(flag(), "Adds each entrant's `rounds`"),
  ...paging(),
});
