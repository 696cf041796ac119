/** People count players from 1, as GCG does. */
export const playerName = (seat: number): string => `Player ${seat + 1}`;

export const listed = (items: readonly string[], conjunction = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
