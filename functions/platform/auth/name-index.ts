// Every write of an account puts it in the index of names, or takes it out, so the two cannot disagree.
import { type IndexRange, indexed } from '../store/layout.ts';

const NAMES: IndexRange = { index: 'ix1', partition: 'names' };

/** Names that agree for longer than this are told apart as they are read. */
const INDEXED_BYTES = 48;

/** The same for a name in any case. Going down and then up also joins ß with ss, ς with σ, and Turkish İ and ı with i. */
export const caseless = (name: string): string =>
  name.normalize('NFKC').toLowerCase().replaceAll('i\u0307', 'i').toUpperCase();

/** Hexadecimal keeps the order and the prefixes of the text, in characters that a cursor may hold. */
const orderOf = (name: string): string => Buffer.from(caseless(name)).toString('hex', 0, INDEXED_BYTES);

export const namesStarting = (start: string): IndexRange => ({ ...NAMES, prefix: orderOf(start) || undefined });

/** The application and deleted players have no name, and are left out. */
export const listedByName = (name: string): Record<string, string | undefined> =>
  indexed(NAMES, name === '' ? undefined : orderOf(name));
