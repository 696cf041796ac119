export const SIZE = 15;

export interface Premium {
  readonly letter: number;
  readonly word: number;
  /** How the text board shows the empty square. */
  readonly mark: string;
}

const PLAIN: Premium = { letter: 1, word: 1, mark: '.' };

const PREMIUMS: Readonly<Record<string, Premium>> = {
  "'": { letter: 2, word: 1, mark: "'" },
  '"': { letter: 3, word: 1, mark: '"' },
  '-': { letter: 1, word: 2, mark: '-' },
  '=': { letter: 1, word: 3, mark: '=' },
};

/** The top left quarter, up to the centre. The rest of the board mirrors it. */
// biome-ignore format: a diagram
const QUARTER = [
  `=..'...=`,
  `.-..."..`,
  `..-...'.`,
  `'..-...'`,
  `....-...`,
  `."..."..`,
  `..'...'.`,
  `=..'...-`,
];

const mirrored = (index: number): number => Math.min(index, SIZE - 1 - index);

/** Rows and columns count from 0. */
export const premiumAt = (row: number, column: number): Premium =>
  PREMIUMS[QUARTER[mirrored(row)]?.[mirrored(column)] ?? PLAIN.mark] ?? PLAIN;
