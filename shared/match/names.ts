import type { Match, Seat } from './match.ts';

/** Embeddings, overrides and isolates, which set the direction of the text after them. */
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;

export const botName = (level: number): string => `Bot (level ${level})`;

/** Whether a name reads as a bot's, whatever its case, spacing, accents, or Greek and Cyrillic look-alikes. */
function looksLikeBot(name: string): boolean {
  const plain = name.normalize('NFKD').toLowerCase();
  if (!/\d/.test(plain)) return false;
  const letters = plain.replace(/[^\p{L}\d|]|\p{Default_Ignorable_Code_Point}/gu, '');
  return /^[bвβ][oоο0][tтτ][l1iіιӏ|][eеε][vνѵ][eеε][l1iіιӏ|]\d/.test(letters);
}

/** Why a new player may not have this name. Joiners inside words and emoji are ordinary writing, and pass. */
export function faultInName(name: string): string | undefined {
  // U+2800, the empty Braille pattern, counts as a symbol but draws nothing.
  if (!/[^\s\p{C}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u.test(name)) return 'nothing in it can be seen';
  if (name.search(DIRECTION_CONTROLS) >= 0) return 'it holds a control character that turns text around';
  return looksLikeBot(name) ? "it would pass for a bot's" : undefined;
}

/** A stored name may be one that `faultInName` refuses, so it is made harmless as it is shown. */
export function playerName(stored: string): string {
  const name = stored.replace(DIRECTION_CONTROLS, '');
  return looksLikeBot(name) ? `Player "${name}"` : name;
}

export const shownName = ({ name, bot }: Seat): string | null =>
  name === null || bot !== null ? name : playerName(name);

export const namesOf = (match: Match, seats: readonly number[]): string =>
  seats.map((seat) => nameOf(match, seat)).join(' and ');

export function nameOf(match: Match, index: number): string {
  const seat = match.seats[index];
  return (seat && shownName(seat)) ?? `Seat ${index}`;
}
