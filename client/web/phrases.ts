import { counted } from '../../shared/text.ts';

const LONGEST_NAME = 20;

export const pointsIn = (count: number): string => counted(count, 'point');

/** `four-in-a-row` as "Four in a row". */
export const inWords = (code: string): string => code.charAt(0).toUpperCase() + code.slice(1).replaceAll('-', ' ');

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Readonly<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };

export const ordinal = (place: number): string => `${place}${SUFFIXES[ORDINALS.select(place)] ?? 'th'}`;

export const signed = (count: number): string => `${count < 0 ? '−' : '+'}${Math.abs(count)}`;

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const dated = (time: string): string => DATE.format(Date.parse(time));

/** A name as a sentence has room for it. */
export function shortened(name: string): string {
  const characters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  return characters.length > LONGEST_NAME ? `${characters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
}
