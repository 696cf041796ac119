import * as z from 'zod/mini';
import { about, paging } from '../../platform/http/schemas.ts';

export const ratingsQuery = z.strictObject(paging());

export const rankedPlayer = z.object({
  player: about(z.string(), "The player's id"),
  name: z.string(),
  rating: z.int(),
  games: about(z.int(), 'How many rated games of this kind they have played'),
});

export const pastRating = z.object({
  rating: about(z.int(), 'After the game'),
  at: about(z.iso.datetime(), 'When the game ended'),
});

export type PastRating = z.output<typeof pastRating>;
export type RankedPlayer = z.output<typeof rankedPlayer>;
