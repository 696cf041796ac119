import * as z from 'zod/mini';
import { LIMITS } from '../../../shared/limits.ts';
import { SYSTEMS } from '../../../shared/tournament/tournament.ts';
import { about, fileEncoding, list, queryInt } from '../../platform/http/schemas.ts';

export const pairingQuery = z.strictObject({
  round: about(queryInt(1, LIMITS.roundsPerPairing), 'Default: the next. One that was held is paired again'),
  system: about(z.optional(z.enum(SYSTEMS)), 'Default: `round-robin` if the file says so, else `swiss`'),
  cycles: about(queryInt(1, 2), "How often each two meet in a round robin. Default: what the file's rounds imply"),
  encoding: fileEncoding(),
});

export const pairedRound = z.object({
  round: about(z.nullable(z.int()), 'Null after the last'),
  pairs: about(list(z.tuple([z.int(), z.int()])), "White's and Black's numbers, from the top board down"),
  bye: about(z.nullable(z.int()), 'Who has the bye in a Swiss, or sits out in a round robin'),
  standings: about(
    list(
      z.object({
        number: z.int(),
        name: z.string(),
        rank: about(z.int(), 'Shared by those who are level on everything'),
        points: z.number(),
        tieBreaks: about(z.record(z.string(), z.number()), 'By name. `direct-encounter` only orders, and has no value'),
      }),
    ),
    'As before that round, best first',
  ),
});

export type PairedRound = z.output<typeof pairedRound>;
