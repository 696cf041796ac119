import { BLACK, WHITE } from '../../../../shared/games/chess/rules/piece.ts';
import { FILES, RANKS_DOWNWARDS, squareAt, squareName } from '../../../../shared/games/chess/rules/square.ts';

/** The letter of the piece on each square that has one, by the square's name. */
export type Diagram = Readonly<Record<string, string | undefined>>;

const FROM_WHITE = RANKS_DOWNWARDS.flatMap((rank) => FILES.map((file) => squareName(squareAt(file, rank))));

/** In reading order, as that seat sees the board. */
export const squaresFor = (seat: number): readonly string[] => (seat === BLACK ? FROM_WHITE.toReversed() : FROM_WHITE);

export function diagramOf(fen: string): Diagram {
  const letters = fen.replace(/\d|\//g, (gap) => ' '.repeat(Number(gap) || 0));
  return Object.fromEntries(FROM_WHITE.map((square, index) => [square, letters.charAt(index).trim() || undefined]));
}

export const sideToMove = (fen: string): number => (fen.split(' ')[1] === 'w' ? WHITE : BLACK);

export const letterFor = (side: number, letter: string): string =>
  side === WHITE ? letter.toUpperCase() : letter.toLowerCase();

export const endsOf = (uci: string): [from: string, to: string] => [uci.slice(0, 2), uci.slice(2, 4)];

/** Shows a move while the server is still judging it. */
export function withMove(diagram: Diagram, uci: string): Diagram {
  const [from, to] = endsOf(uci);
  return { ...diagram, [from]: undefined, [to]: diagram[from] };
}
