export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
export const pointsIn = (count: number): string => counted(count, 'point');

/** `four-in-a-row` as "Four in a row". */
export const inWords = (code: string): string => code.charAt(0).toUpperCase() + code.slice(1).replaceAll('-', ' ');
