const HEADER = '#player1 ann Ann\n#player2 bob Bob\n';
const LONG_HEADER = [1, 2, 3, 4]
  .map((seat) => `#player${seat} ${'Ñ_'.repeat(95)}${seat} ${'É_'.repeat(95)}\n`)
  .join('');
/** Accents out of their canonical order, which Unicode normalisation sorts by insertion. */
const ACCENTS = '\u0301'.repeat(190) + '\u0316'.repeat(190);

const repeating =
  (unit: string, start = HEADER) =>
  (bytes: number): string =>
    start + unit.repeat(Math.max(0, Math.floor((bytes - Buffer.byteLength(start)) / Buffer.byteLength(unit))));

/** GCG files of at most this many bytes in UTF-8, each aimed at one part of the reader. */
export const HOSTILE_GCG: Record<string, (bytes: number) => string> = {
  'empty lines': repeating('\n'),
  'short stray lines': repeating('1:\n'),
  'short pragmas': repeating('# a\n'),
  'short remarks': repeating('>a:b\n'),
  'remarks by a stranger among long names': repeating(`>x: +1 ${'a '.repeat(38)}\n`, LONG_HEADER),
  'players declared over and over': repeating('#player1 a\n'),
  'one line of spaces': repeating(' \t', `${HEADER}>ann:`),
  'one line of colons': repeating(':', `${HEADER}>ann`),
  'one line of nicks': repeating('>a:', `${HEADER}#note `),
  'one line of numbers': repeating(' +1', HEADER),
  'one line of dashes': repeating('–', `${HEADER}:`),
  'one number': repeating('1', `${HEADER}a: - +`),
  'lines of colons': repeating(`>${':'.repeat(398)}\n`, ''),
  'lines of bars and brackets': repeating(`>x: 1 ${'|(['.repeat(130)}\n`),
  'a note that quotes moves': repeating('>ann: - +0 1 ', `${HEADER}#note `),
  'nicks of accents': repeating(`>a${ACCENTS}: +1\n`),
  'words of accents': repeating(`>ann: 8H AA${ACCENTS} +4 4\n>ann: -- -4 0\n`),
  'words played and withdrawn': repeating(`>ann: 8A ABCDEFGHIJKLMNO +1 1 ${'x'.repeat(1700)}\n>ann: -- -1 0\n`),
};
