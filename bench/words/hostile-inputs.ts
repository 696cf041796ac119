const filledWith =
  (piece: string, start = '') =>
  (bytes: number): string =>
    start + piece.repeat(Math.floor((bytes - Buffer.byteLength(start)) / Buffer.byteLength(piece)));

/** Word lists of about this many bytes in UTF-8, each made to slow a reader down in its own way. */
export const HOSTILE_WORD_LISTS: Record<string, (bytes: number) => string> = {
  'one word': filledWith('a'),
  'one-letter words': filledWith('a '),
  spaces: filledWith(' '),
  commas: filledWith(','),
  'line feeds': filledWith('\n'),
  'carriage returns': filledWith('\r'),
  'byte-order marks': filledWith('\ufeff'),
  'double quotes': filledWith('"'),
  'lone apostrophes': filledWith("' "),
  'a cell that is never closed': filledWith('a,', '"'),
  'open brackets': filledWith('['),
  figures: filledWith('1.'),
  'accents out of order': filledWith('\u0301\u0323', 'a'),
  'lines of accents': filledWith(`a${'\u0301\u0323'.repeat(80)}\n`),
  ligatures: filledWith(`${'œ'.repeat(10)}\n`),
};
