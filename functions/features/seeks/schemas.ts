import * as z from 'zod/mini';
import { LIMITS } from '../../../shared/limits.ts';
import { about, between } from '../../platform/http/schemas.ts';
import { gameOptions, timeControl } from '../matches/index.ts';

export const USUAL_WAIT_SECONDS = 600;

const ratingRange = z
  .tuple([z.int(), z.int()], 'expected [low, high]')
  .check(z.refine(([low, high]) => low <= high, 'expected the lower rating first'));

export const newSeek = z.strictObject({
  kind: about(z.string(), 'One of the kinds in the catalog that two can play'),
  options: z.optional(gameOptions),
  clock: z.optional(z.nullable(timeControl)),
  rated: z.optional(z.boolean()),
  ratingRange: about(
    z.optional(z.nullable(ratingRange)),
    'The lowest and highest rating that you will meet. Someone unrated counts as 1500',
  ),
  waitSeconds: about(
    z.optional(between(1, LIMITS.waitingDays * 24 * 60 * 60)),
    'How long to wait, after which the game is aborted as `expired`. Default: 600',
  ),
});
