import * as z from 'zod/mini';
import { LIMITS } from '../../../shared/limits.ts';
import { about, page, paging, text } from '../../platform/http/schemas.ts';

const printable = (longest: number) =>
  text(longest).check(
    z.refine((value) => /\S/.test(value) && !/[\p{Cc}\p{Cs}\u2028\u2029]/u.test(value), 'expected printable text'),
  );

const name = about(printable(LIMITS.nameLength), "It need not be unique, but must be visible, and not read as a bot's");

export const newPlayer = z.strictObject({
  name,
  externalId: about(z.optional(printable(200)), 'With the admin key: your own unique id for the player'),
});

const within = (least: number, most: number) => z.number().check(z.gte(least), z.lte(most));

const importedRating = z.strictObject({
  rating: within(0, 4000),
  deviation: about(z.optional(within(1, 350)), "How unsure the rating is. Default: as it stands, or a newcomer's 350"),
});

export const playerChanges = z.strictObject({
  name: z.optional(name),
  suspended: about(z.optional(z.boolean()), 'With the admin key: suspends the player, or restores them'),
  ratings: about(z.optional(z.record(z.string(), importedRating)), 'With the admin key: ratings to set, by kind'),
});

export const playersQuery = z.strictObject({
  name: about(z.optional(text(LIMITS.nameLength)), 'How the name starts, in any case. Default: every player'),
  ...paging(),
});

const rating = z.object({
  rating: about(z.int(), 'Glicko-2, from 1500'),
  deviation: about(z.int(), 'How unsure the rating is. It grows with time away'),
  games: z.int(),
});

export const player = z.object({
  id: z.string(),
  name: z.string(),
  externalId: about(z.optional(z.string()), 'Shown only to the admin key'),
  suspended: about(z.optional(z.boolean()), 'Shown only to the player and the admin key'),
  ratings: about(z.record(z.string(), rating), 'For each kind that they have played rated, or were given a rating in'),
});

export const players = page(player);

const token = about(z.string(), 'Send it as `Authorization: Bearer TOKEN`. It is shown only this once');

export const createdPlayer = z.extend(player, { token: z.optional(token) });
export const renewedToken = z.object({ token });

export type Player = z.output<typeof player>;
export type PlayerChanges = z.output<typeof playerChanges>;
export type CreatedPlayer = z.output<typeof createdPlayer>;
export type RenewedToken = z.output<typeof renewedToken>;
