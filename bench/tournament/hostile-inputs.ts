const repeating =
  (unit: string, start = '001    1      Ann\n') =>
  (bytes: number): string =>
    start + unit.repeat(Math.max(0, Math.floor((bytes - Buffer.byteLength(start)) / Buffer.byteLength(unit))));

/** TRF files of at most this many bytes in UTF-8, each aimed at one part of the reader. */
export const HOSTILE_TRF: Record<string, (bytes: number) => string> = {
  'empty lines': repeating('\n'),
  'unknown codes': repeating('9\n'),
  'rounds stated over and over': repeating('142 9\n'),
  'one player over and over': repeating('001    1\n'),
  'one line of rounds': repeating('  0000 - Z', '001    1'.padEnd(89)),
  'one line of spaces': (bytes) => `${repeating(' ', '001    1')(bytes - 1)}1`,
  'one line of absentees': repeating(' 1', '001    1\nXXZ'),
  'absentees over and over': repeating('XXZ 1\n'),
  'one line of accents': repeating('\u0301\u0316', '001    1      A'),
  'a type that nearly matches': repeating('round ', '001    1\n092 '),
};
