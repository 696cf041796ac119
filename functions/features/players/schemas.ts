import * as z from 'zod/mini';
import { LIMITS } from '../../../shared/limits.ts';
import { about, text } from '../../platform/http/schemas.ts';

const printable = (longest: number) =>
  text(longest).check(
    z.refine((value) => /\S/.test(value) && !/[\p{Cc}\p{Cs}\u2028\u2029]/u.test(value), 'expected printable text'),
  );

export const newPlayer = z.strictObject({
  name: about(printable(LIMITS.nameLength), "It need not be unique, but must be visible, and not read as a bot's"),
  externalId: about(z.optional(printable(200)), 'With the admin key: your own unique id for the player'),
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
  ratings: about(z.record(z.string(), rating), 'For each kind that they have played rated'),
});

const token = about(z.string(), 'Send it as `Authorization: Bearer TOKEN`. It is shown only this once');

export const createdPlayer = z.extend(player, { token: z.optional(token) });
export const renewedToken = z.object({ token });

export type Player = z.output<typeof player>;
export type CreatedPlayer = z.output<typeof createdPlayer>;
export type RenewedToken = z.output<typeof renewedToken>;
