// Files made to slow the chess readers down. Each is for `replayChess`, and has about the given size as UTF-8.

/** As many numbered pieces as fit. They differ, so that no cache of words helps. */
function filled(bytes: number, piece: (id: string) => string): string {
  const pieces: string[] = [];
  for (let size = 0; size < bytes; ) {
    const next = piece(pieces.length.toString(36));
    size += Buffer.byteLength(next);
    pieces.push(next);
  }
  return pieces.join('');
}

const repeated = (bytes: number, piece: string): string => piece.repeat(Math.ceil(bytes / Buffer.byteLength(piece)));

const asMarks = (id: string): string =>
  Number.parseInt(id, 36)
    .toString(8)
    .replace(/\d/g, (digit) => '!?+#=-/:'.charAt(Number(digit)));

/** Enough moves, one a line, for the file to be taken for a move list. */
const MOVE_LIST = 'g1f3\ng8f6\nf3g1\nf6g8\n'.repeat(500);

export const HOSTILE_CHESS_INPUTS: Record<string, (bytes: number) => string> = {
  'words that end in signs': (bytes) => filled(bytes, (id) => `${id}${'⨌'.repeat(30)} `),
  'moves that end in marks': (bytes) => filled(bytes, (id) => `${id}e4${'!?'.repeat(15)} `),
  'marks that end in a letter': (bytes) => filled(bytes, (id) => `e4${'.ch'.repeat(11)}${id} `),
  'words that normalising lengthens': (bytes) => filled(bytes, (id) => `${id}${'ﷺ'.repeat(34)}1 `),
  'long words that normalising lengthens': (bytes) => filled(bytes, (id) => `${id}${'ﷺ'.repeat(190)}1 `),
  'combining marks out of order': (bytes) => filled(bytes, (id) => `${id}${'\u0301\u0316'.repeat(95)}1 `),
  'figurines and dashes': (bytes) => filled(bytes, (id) => `${id}${'♘–'.repeat(17)} `),
  'short words': (bytes) => filled(bytes, (id) => `${id} `),
  'short words with a square': (bytes) => filled(bytes, (id) => `Se4${id} `),
  'one word': (bytes) => repeated(bytes, 'e4'),
  'results alone': (bytes) => repeated(bytes, '* '),
  'move 1 again and again': (bytes) => repeated(bytes, '1. x '),
  'blank lines': (bytes) => `1. e4${repeated(bytes, '\n')}e5`,
  'one endless game': (bytes) => `1. ${repeated(bytes, 'Nf3 Nf6 Ng1 Ng8 ')}`,
  'null moves': (bytes) => `1. e4 ${repeated(bytes, '-- ')}`,
  'a language that shows only at the end': (bytes) => `1. e4 e5 ${repeated(bytes, 'Ke2 Ke7 Ke1 Ke8 ')}Sf3`,
  'foreign moves that all differ': (bytes) => `1. ${filled(bytes, (id) => `Sf3${asMarks(id)} `)}`,
  'nested variations': (bytes) => `1. e4 ${repeated(bytes, '(1. d4 ')}`,
  'open braces': (bytes) => `1. e4 ${repeated(bytes, '{e4 ')}}`,
  'comments that lose their brace': (bytes) => `1. e4 ${repeated(bytes, '{e4 {} ')}`,
  'open comments before tags': (bytes) => repeated(bytes, '{\n[a "b"]\n'),
  'open brackets': (bytes) => repeated(bytes, '[a  '),
  'open angle brackets': (bytes) => repeated(bytes, '<'),
  'tags that never close': (bytes) => repeated(bytes, '[a "\n '),
  'many tags': (bytes) => filled(bytes, (id) => `[${id} ""]`),
  'one tag of escapes': (bytes) => `[Event "${repeated(bytes, '\\"')}"]`,
  'one rank of a FEN': (bytes) => `[FEN "${repeated(bytes, 'p1')}/8/8/8/8/8/8/8 w"]`,
  'spaces in a FEN': (bytes) => `[FEN "8${repeated(bytes, ' ')}w"]`,
  'a list with empty cells': (bytes) => MOVE_LIST + filled(bytes, (id) => `${id}${', '.repeat(95)}x\n`),
  'a list with spaces in its moves': (bytes) => MOVE_LIST + filled(bytes, (id) => `e2${' '.repeat(32)}${id}\n`),
  'a list of short lines': (bytes) => MOVE_LIST + filled(bytes, (id) => `${id}\n`),
};
