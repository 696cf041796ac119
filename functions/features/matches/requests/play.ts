import * as z from 'zod/mini';
import { ACTIONS } from '../../../../shared/match/actions.ts';
import { MAX_SEATS } from '../../../../shared/match/match.ts';
import { about, between, flag } from '../../../platform/http/schemas.ts';

const version = about(
  z.optional(z.int().check(z.gte(0))),
  'The version that you last saw. The request is refused if a move was played or taken back since',
);

export const moveQuery = z.strictObject({
  dryRun: about(flag(), 'Gives the game as it would stand, but stores nothing, draws no tiles and reveals no secret'),
});

export const newMove = z.strictObject({ move: about(z.string(), "In the game's own notation"), version });

export const newAction = z.strictObject({
  action: z.enum(ACTIONS),
  seat: about(z.optional(between(0, MAX_SEATS - 1)), 'Which of your seats acts, if you hold several'),
  move: about(z.optional(z.string()), 'With `claim-draw`: the move about to be made'),
  version,
});
