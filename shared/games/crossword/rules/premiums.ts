/** A square board, row by row: `.` is plain, `d t q` multiply a letter by 2, 3 and 4, and `D T Q` a word. */
export type Layout = readonly string[];

export interface Premium {
  readonly letter: number;
  readonly word: number;
  /** How the text board shows the empty square. */
  readonly mark: string;
}

const PLAIN: Premium = { letter: 1, word: 1, mark: '.' };

export const PREMIUMS: Readonly<Record<string, Premium>> = {
  '.': PLAIN,
  d: { letter: 2, word: 1, mark: "'" },
  t: { letter: 3, word: 1, mark: '"' },
  q: { letter: 4, word: 1, mark: '^' },
  D: { letter: 1, word: 2, mark: '-' },
  T: { letter: 1, word: 3, mark: '=' },
  Q: { letter: 1, word: 4, mark: '~' },
};

const mirrored = (half: readonly string[]): string[] => [...half, ...half.toReversed().slice(1)];

/** Takes the top left quarter, up to the centre. */
const fromQuarter = (rows: readonly string[]): Layout => mirrored(rows.map((row) => mirrored([...row]).join('')));

export const LAYOUT_NAMES = ['standard', 'large'] as const;
export type LayoutName = (typeof LAYOUT_NAMES)[number];

/** Stored games are rebuilt from these, so they never change. */
// biome-ignore format: diagrams
export const LAYOUTS: Readonly<Record<LayoutName, Layout>> = {
  standard: fromQuarter([
    'T..d...T',
    '.D...t..',
    '..D...d.',
    'd..D...d',
    '....D...',
    '.t...t..',
    '..d...d.',
    'T..d...D',
  ]),
  large: fromQuarter([
    'Q..d...T..d',
    '.D..t...D..',
    '..D..q...D.',
    'd..T..d...T',
    '.t..D...t..',
    '..q..D...d.',
    '...d..D...d',
    'T......D...',
    '.D..t...t..',
    '..D..d...d.',
    'd..T..d...D',
  ]),
};

/** Of the standard board. */
export const SIZE = 15;

/** Rows and columns count from 0. */
export const premiumAt = (row: number, column: number, layout = LAYOUTS.standard): Premium =>
  PREMIUMS[layout[row]?.[column] ?? '.'] ?? PLAIN;
