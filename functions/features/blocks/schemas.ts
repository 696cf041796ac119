import * as z from 'zod/mini';
import { about, paging, text } from '../../platform/http/schemas.ts';

export const blocksQuery = z.strictObject(paging());

export const newBlock = z.strictObject({ player: about(text(64), 'The id of the player to block') });

export const block = z.object({
  player: about(z.string(), "The blocked player's id"),
  name: about(z.string(), 'What they are called now'),
});

export type Block = z.output<typeof block>;
