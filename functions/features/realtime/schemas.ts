import * as z from 'zod/mini';
import { about, text } from '../../platform/http/schemas.ts';

export const newTicket = z.strictObject({
  game: about(z.optional(text(64)), 'The id of a game to watch. Only a private one needs a token'),
});

export const ticket = z.object({
  url: about(z.string(), 'A WebSocket address that carries no token, and works once'),
  expiresAt: z.iso.datetime(),
});

export type Ticket = z.output<typeof ticket>;
