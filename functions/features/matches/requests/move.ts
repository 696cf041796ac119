import * as z from 'zod/mini';
import { MAX_SEATS } from '../../../../shared/match/match.ts';
import { about, between, flag } from '../../../platform/http/schemas.ts';

export const seat = z.optional(between(0, MAX_SEATS - 1));
export const version = z.optional(z.int().check(z.gte(0)));

export const moveQuery = z.strictObject({
  dryRun: about(
    flag(),
    'Gives the game as it would stand, but stores nothing, draws no tiles and reveals no secret. A game with sealed moves refuses it',
  ),
});

export const newMove = z.strictObject({
  move: about(z.string(), "In the game's own notation"),
  seat: about(seat, 'Which of your seats moves. Default: the first of them in `toMove`'),
  version: about(
    version,
    "The version that you last saw. The move is refused if one was played or taken back since or, where several seats move at once, only if your seat's turn began since",
  ),
});
