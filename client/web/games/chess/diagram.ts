import { BLACK, WHITE } from '../../../../shared/games/chess/rules/piece.ts';
import {
  FILES,
  fileOf,
  RANKS_DOWNWARDS,
  rankFor,
  squareAt,
  squareFromName,
  squareName,
} from '../../../../shared/games/chess/rules/square.ts';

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

export const ownerOf = (letter: string | undefined): number | undefined =>
  letter ? (letter === letter.toUpperCase() ? WHITE : BLACK) : undefined;

export const endsOf = (uci: string): [from: string, to: string] => [uci.slice(0, 2), uci.slice(2, 4)];

/** Shows a move while the server is still judging it. A king that castles onto its rook waits for the answer. */
export function withMove(diagram: Diagram, uci: string): Diagram {
  const [from, to] = endsOf(uci);
  const side = ownerOf(diagram[from]);
  if (side === undefined || side === ownerOf(diagram[to])) return diagram;
  return { ...diagram, [from]: undefined, [to]: uci[4] ? letterFor(side, uci[4]) : diagram[from] };
}

export const isPromotion = (diagram: Diagram, from: string, to: string): boolean =>
  (diagram[from] === 'P' && to.endsWith('8')) || (diagram[from] === 'p' && to.endsWith('1'));

/** One way to ask for castling, and in Chess960 the only one. */
export const isKingOntoRook = (diagram: Diagram, from: string, to: string): boolean =>
  ['KR11', 'kr88'].includes(`${diagram[from]}${diagram[to]}${from[1]}${to[1]}`);

/** Where a premove may aim: wherever the piece could go if the others were to move out of its way, or into it. */
export function isInReach(diagram: Diagram, from: string, to: string): boolean {
  const [start, end] = [squareFromName(from), squareFromName(to)];
  const side = ownerOf(diagram[from]) ?? WHITE;
  const [across, ahead] = [Math.abs(fileOf(end) - fileOf(start)), rankFor(side, end) - rankFor(side, start)];
  const along = Math.abs(ahead);
  const isCastling = isKingOntoRook(diagram, from, to) || (rankFor(side, start) === 0 && along === 0 && across === 2);
  const reach: Record<string, boolean> = {
    p: (ahead === 1 && across < 2) || (ahead === 2 && across === 0 && rankFor(side, start) === 1),
    n: across * along === 2,
    b: across === along,
    r: across * along === 0,
    q: across === along || across * along === 0,
    k: Math.max(across, along) === 1 || isCastling,
  };
  return from !== to && Boolean(reach[diagram[from]?.toLowerCase() ?? '']);
}
