import * as z from 'zod/mini';
import { LIMITS } from '../../../../shared/limits.ts';
import { ACTIONS } from '../../../../shared/match/actions.ts';
import { DIRECTOR_ACTIONS } from '../../../../shared/match/directing.ts';
import { MAX_SEATS } from '../../../../shared/match/match.ts';
import { about, between, list } from '../../../platform/http/schemas.ts';
import { seat, version } from './move.ts';

export const newAction = z.strictObject({
  action: z.enum([...ACTIONS, ...DIRECTOR_ACTIONS]),
  seat: about(seat, 'Which of your seats acts, if you hold several. With `add-time`: the seat that gains it'),
  move: about(z.optional(z.string()), 'With `claim-draw`: the move about to be made'),
  winners: about(
    z.optional(list(between(0, MAX_SEATS - 1))),
    'With `adjudicate`: the seats that win, or none for a draw',
  ),
  seconds: about(z.optional(between(1, LIMITS.clockSeconds)), 'With `add-time` and `pause`: how long'),
  version: about(
    version,
    'The version that you last saw. The action is refused if a move was played or taken back since',
  ),
});
