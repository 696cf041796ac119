/** A field's first and last column, counting from 1 as FIDE's description of the format does. */
export type Columns = readonly [first: number, last: number];

export const PLAYER_COLUMNS = {
  number: [5, 8],
  name: [15, 47],
  rating: [49, 52],
  points: [81, 84],
  rank: [86, 89],
} as const satisfies Record<string, Columns>;

/** Each round is two spaces, the opponent in four columns, a space, the colour, a space and the result. */
export const ROUND_WIDTH = 10;
export const COLUMNS_BEFORE_ROUNDS = 89;
