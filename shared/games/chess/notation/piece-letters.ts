import { KING, type Kind, KNIGHT, QUEEN } from '../rules/piece.ts';
import { type PieceMove, readTypedMove } from './typed-move.ts';

export interface Language {
  readonly name: string;
  /** For knight, bishop, rook, queen and king. */
  readonly letters: readonly string[];
}

/** Those that the PGN standard lists, and Russian. Italian shares Spanish's letters, and Scandinavia German's. */
export const OTHER_LANGUAGES: readonly Language[] = Object.entries({
  German: 'S L T D K',
  French: 'C F T D R',
  Spanish: 'C A T D R',
  Portuguese: 'C B T D R',
  Dutch: 'P L T D K',
  Russian: 'К С Л Ф Кр',
  Polish: 'S G W H K',
  Czech: 'J S V D K',
  Hungarian: 'H F B V K',
  Romanian: 'C N T D R',
  Finnish: 'R L T D K',
  Estonian: 'R O V L K',
  Icelandic: 'R B H D K',
}).map(([name, letters]) => ({ name, letters: letters.split(' ') }));

/** A move that names a piece by a capital, in a language not yet known. */
export interface LetteredMove {
  readonly letter: string;
  /** The move, with a queen in the letter's place: as the piece that moves, or as the promotion. */
  readonly shape: PieceMove;
}

/** A capital before a square, or after a pawn's last rank. Cyrillic keyboards have their own а, с and е. */
const PIECE_LETTER = /^(?:Кр|\p{Lu})(?=\P{Lu}{0,4}[a-hасе][1-8])|(?<=^[a-hасе]\P{Lu}{0,4}[18][=/(]?)\p{Lu}(?!\p{L})/u;

export function readLetteredMove(text: string): LetteredMove | null {
  const found = PIECE_LETTER.exec(text.slice(0, 12));
  const shape = found && readTypedMove(text.replace(found[0], 'Q'));
  return found && shape?.type === 'piece' ? { letter: found[0], shape } : null;
}

export const isEnglishLetter = (letter: string): boolean => 'KQRBNP'.includes(letter);

export function kindIn({ letters }: Language, letter: string): Kind | null {
  const index = letters.indexOf(letter);
  return index < 0 ? null : KNIGHT + index;
}

export function readIn(language: Language, { letter, shape }: LetteredMove): PieceMove | null {
  const kind = kindIn(language, letter);
  if (kind === null) return null;
  if (shape.kind === QUEEN) return { ...shape, kind };
  return kind === KING ? null : { ...shape, promotion: kind };
}
