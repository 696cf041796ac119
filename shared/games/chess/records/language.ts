import { excerpt } from '../../../text.ts';
import {
  isEnglishLetter,
  type LetteredMove,
  OTHER_LANGUAGES,
  readIn,
  readLetteredMove,
} from '../notation/piece-letters.ts';
import type { TypedMove } from '../notation/typed-move.ts';
import { judgeTyped, type Leniency } from '../referee/judge.ts';
import { kindName } from '../rules/piece.ts';
import { Position } from '../rules/position.ts';
import type { RecordedMove } from './record.ts';

interface Written {
  readonly entry: RecordedMove;
  readonly lettered: LetteredMove | null;
}

/** A game's moves as one language has them. */
interface Reading {
  readonly language: string;
  read(move: Written): TypedMove | null;
}

const isPlainEnglish = ({ typed }: RecordedMove) => typed !== null && (typed.type !== 'piece' || !typed.capital);

const ENGLISH: Reading = {
  language: 'English',
  read: ({ entry: { typed } }) => (typed?.type === 'piece' && typed.capital ? { ...typed, capital: '' } : typed),
};

/** The other languages that have all these letters. Of those that give them the same meanings, one is enough. */
function readingsWith(used: readonly string[]): Reading[] {
  const readings = new Map<string, Reading>();
  for (const language of OTHER_LANGUAGES) {
    const meanings = used.map((letter) => language.letters.indexOf(letter));
    if (meanings.includes(-1) || readings.has(meanings.join())) continue;
    const read = ({ entry, lettered }: Written) => (lettered ? readIn(language, lettered) : entry.typed);
    readings.set(meanings.join(), { language: language.name, read });
  }
  return [...readings.values()];
}

/** How many of the moves come before the first illegal one. */
function legalLength(moves: readonly Written[], { read }: Reading, start: Position, leniency: Leniency): number {
  // Making a position costs more than judging a move, so two are used in turn.
  const [even, odd] = [new Position(), new Position()];
  let position = start;
  const illegal = moves.findIndex((written) => {
    const move = judgeTyped(position, read(written), written.entry.text, leniency);
    if (move.ok) position = (position === even ? odd : even).setAfter(position, move.value);
    return !move.ok;
  });
  return illegal < 0 ? moves.length : illegal;
}

const pieceIn = (typed: TypedMove | null) => (typed?.type === 'piece' ? kindName(typed.promotion || typed.kind) : '');

/** The move as these readings agree to have it, or else flawed. */
function agreed(written: Written, readings: readonly Reading[]): RecordedMove {
  const { text, line } = written.entry;
  const [typed = null, ...others] = readings.map(({ read }) => read(written));
  if (others.every((other) => pieceIn(other) === pieceIn(typed))) return { text, line, typed };
  const choices = readings.flatMap(({ language, read }) => {
    const piece = pieceIn(read(written));
    return piece ? `a ${piece} in ${language}` : [];
  });
  const cause = `"${excerpt(text)}" names ${choices.join(' or ')}, and the game does not settle its language`;
  return { text, line, typed: null, flaw: `${cause}: use the piece letters K, Q, R, B and N` };
}

/**
 * A game's moves with their piece letters read in the language that keeps it legal longest. One move seldom tells:
 * `Cxd4` is a French knight or a capitalised pawn, and `Se2` a German knight or a Czech bishop.
 */
export function translated(
  moves: readonly RecordedMove[],
  start: Position,
  leniency: Leniency,
): readonly RecordedMove[] {
  if (moves.every(isPlainEnglish)) return moves;
  const written = moves.map((entry) => ({ entry, lettered: readLetteredMove(entry.text) }));
  const used = new Set<string>();
  for (const { lettered } of written) if (lettered) used.add(lettered.letter);
  // A slip in an English game must not turn its rooks into French kings.
  if ([...used].every((letter) => letter !== 'P' && isEnglishLetter(letter))) return moves;

  let likeliest = [ENGLISH, ...readingsWith([...used])];
  if (likeliest.length > 1) {
    const lengths = likeliest.map((reading) => legalLength(written, reading, start, leniency));
    likeliest = likeliest.filter((_, index) => lengths[index] === Math.max(...lengths));
  }
  // Where no language fits, the referee refuses the first foreign letter by name.
  const fitsEnglish = written.every(({ entry, lettered }) => entry.typed || !lettered);
  if (!fitsEnglish && likeliest.every((reading) => reading === ENGLISH)) return moves;
  return written.map((move) => (move.lettered ? agreed(move, likeliest) : move.entry));
}
