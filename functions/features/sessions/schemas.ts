import * as z from 'zod/mini';
import { LIMITS } from '../../../shared/limits.ts';
import { about, page, paging, text } from '../../platform/http/schemas.ts';

export const newSession = z.strictObject({
  idToken: about(z.optional(z.string()), "In place of a bearer token: an ID token of the catalog's `oidc` provider"),
  label: about(z.optional(text(LIMITS.nameLength)), 'What the player will know it by, such as the name of a device'),
});

export const sessionsQuery = z.strictObject(paging());

export const createdSession = z.object({
  id: z.string(),
  token: about(z.string(), 'Send it as `Authorization: Bearer TOKEN`. It is shown only this once'),
  player: about(z.string(), "The player's id"),
});

export const session = z.object({
  id: z.string(),
  label: z.nullable(z.string()),
  createdAt: about(z.nullable(z.iso.datetime()), 'Null for a token that was issued before such times were kept'),
  current: about(z.boolean(), 'Whether this request was sent with its token'),
  signUp: about(z.boolean(), 'Whether it is the token from signing up or from the last renewal, which never gives way'),
});

export const sessions = page(session);

export type CreatedSession = z.output<typeof createdSession>;
export type SessionReply = z.output<typeof session>;
