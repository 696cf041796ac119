import * as z from 'zod/mini';
import { about, paging } from '../../platform/http/schemas.ts';

export const leaderboardQuery = z.strictObject(paging());

export const rankedPlayer = z.object({
  player: about(z.string(), "The player's id"),
  name: z.string(),
  rating: z.int(),
  games: about(z.int(), 'How many rated games of this kind they have played'),
});

export type RankedPlayer = z.output<typeof rankedPlayer>;
