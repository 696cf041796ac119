import * as z from 'zod/mini';
import { LIMITS } from '../../../../shared/limits.ts';
import { BOT_LEVELS } from '../../../../shared/match/bots.ts';
import { MAX_SEATS, VISIBILITIES } from '../../../../shared/match/match.ts';
import { about, between, text } from '../../../platform/http/schemas.ts';

const seat = z.union(
  [
    z.strictObject({ player: about(text(64), '`me`, or the id of a player to invite') }),
    z.strictObject({ open: about(z.literal(true), 'Anyone who may see the game may take the seat') }),
    z.strictObject({ bot: about(between(1, BOT_LEVELS), "The bot's level, from the weakest") }),
  ],
  'expected {"player": "me" or an id}, {"open": true} or {"bot": 1 to 5}',
);

export const timeControl = z.union(
  [
    z.strictObject({ perMoveSeconds: about(between(1, LIMITS.clockSeconds), 'The time for each move') }),
    z.strictObject({
      initialSeconds: about(between(1, LIMITS.clockSeconds), "Each seat's time for the whole game"),
      incrementSeconds: about(between(0, LIMITS.clockSeconds), 'Added at the end of each turn'),
      overtimeSeconds: about(
        z.optional(between(1, LIMITS.clockSeconds)),
        'How far past zero a seat may run, in a game that charges for it at the end. In crossword, each minute begun costs 10 points',
      ),
    }),
  ],
  'expected {perMoveSeconds} or {initialSeconds, incrementSeconds, overtimeSeconds?}, in whole seconds up to 30 days',
);

/** Checked against the game's own schema, once the kind is known. */
export const gameOptions = z.record(z.string(), z.unknown());

export const metadata = z
  .record(z.string(), z.string())
  .check(
    z.refine(
      (value) => new TextEncoder().encode(JSON.stringify(value)).length <= LIMITS.metadataBytes,
      `expected at most ${LIMITS.metadataBytes} bytes as JSON`,
    ),
  );

export const newGame = z.strictObject({
  kind: about(z.string(), 'One of the kinds in the catalog'),
  seats: about(
    z.array(seat).check(z.minLength(1), z.maxLength(MAX_SEATS)),
    'In turn order. You hold at least one. The game starts when all are taken',
  ),
  options: z.optional(gameOptions),
  clock: about(
    z.optional(z.nullable(timeControl)),
    'Running out loses, or aborts the game if some seat has yet to move',
  ),
  rated: about(
    z.optional(z.boolean()),
    'For two or more different players, with no bot, no takebacks and no set position or bag',
  ),
  visibility: about(
    z.optional(z.enum(VISIBILITIES)),
    '`public` is in the lobby while a seat is open. `unlisted`, the default, is open to anyone with its id. `private` is only for its players',
  ),
  metadata: about(z.optional(metadata), 'Your own strings, up to 256 bytes as JSON. They come back in every event'),
  remindBeforeSeconds: about(
    z.optional(z.nullable(between(1, LIMITS.clockSeconds))),
    'Sends the seat to move a `game.reminder` this long before its deadline, at most once a turn',
  ),
  abortable: about(
    z.optional(z.boolean()),
    'With the admin key: false keeps the players from aborting, and one who runs out of time before their first move loses by `forfeit`',
  ),
});
