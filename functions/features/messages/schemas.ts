import * as z from 'zod/mini';
import { LIMITS } from '../../../shared/limits.ts';
import { about, paging, queryInt } from '../../platform/http/schemas.ts';

/** Room for the longest emoji in every place, but not for accents piled without end on one letter. */
const MOST_CODE_UNITS = 16 * LIMITS.messageLength;

/** Characters are counted as they are seen: a flag is one, and so is a letter with its accents. */
const fits = (text: string): boolean =>
  text.length <= LIMITS.messageLength ||
  (text.length <= MOST_CODE_UNITS && [...new Intl.Segmenter('en').segment(text)].length <= LIMITS.messageLength);

const isPrintable = (text: string): boolean => !/(?![\t\n\r])[\p{Cc}\p{Cs}]/u.test(text);

export const newMessage = z.strictObject({
  text: about(
    z.string().check(
      z.refine((text) => /\S/.test(text), 'expected something to say'),
      z.refine(fits, `expected at most ${LIMITS.messageLength} characters`),
      z.refine(isPrintable, 'expected printable text, with no control character but tabs and line breaks'),
    ),
    'Plain text of up to 500 characters. An emoji counts as one, however it is made up',
  ),
});

export const messagesQuery = z.strictObject({
  after: about(queryInt(0, Number.MAX_SAFE_INTEGER), 'Only those with a higher `number`'),
  ...paging(),
});

export const message = z.object({
  id: z.string(),
  number: about(z.int(), "Its place among the game's messages, from 1. A deleted player's leave gaps"),
  seat: about(z.int(), "Its sender's seat. Of several, the first"),
  text: z.string(),
  sentAt: z.iso.datetime(),
});

export type Message = z.output<typeof message>;
