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

/** Text that names a piece by a letter, and what the referee would make of it. */
interface Lettered extends LetteredMove {
  readonly text: string;
  readonly typed: TypedMove | null;
}

/** What each such text of a game means in one language. */
interface Reading {
  readonly language: string;
  readonly meanings: ReadonlyMap<string, TypedMove | null>;
}

const isPlainEnglish = ({ typed }: RecordedMove) => typed !== null && (typed.type !== 'piece' || !typed.capital);

const inEnglish = ({ typed }: Lettered) => (typed?.type === 'piece' ? { ...typed, capital: '' } : typed);

function letteredIn(moves: readonly RecordedMove[]): Lettered[] {
  const found = new Map<string, Lettered>();
  for (const { text, typed } of moves) {
    const move = found.has(text) ? null : readLetteredMove(text);
    if (move) found.set(text, { letter: move.letter, shape: move.shape, text, typed });
  }
  return [...found.values()];
}

/** English, then the languages that have all the letters. Of those that give them the same meanings, one is enough. */
function readingsOf(lettered: readonly Lettered[]): Reading[] {
  const used = [...new Set(lettered.map(({ letter }) => letter))];
  const readings = new Map<string, Reading>();
  const add = (key: string, language: string, read: (move: Lettered) => TypedMove | null) =>
    readings.set(key, { language, meanings: new Map(lettered.map((move) => [move.text, read(move)])) });
  add('', 'English', inEnglish);
  for (const language of OTHER_LANGUAGES) {
    const kinds = used.map((letter) => language.letters.indexOf(letter));
    if (kinds.includes(-1) || readings.has(kinds.join())) continue;
    add(kinds.join(), language.name, (move) => readIn(language, move));
  }
  return [...readings.values()];
}

/** How many of the moves come before the first illegal one. */
function legalLength(moves: readonly RecordedMove[], reading: Reading, start: Position, leniency: Leniency): number {
  // Making a position costs more than judging a move, so two are used in turn.
  const [even, odd] = [new Position(), new Position()];
  let position = start;
  const illegal = moves.findIndex(({ text, typed }) => {
    const meaning = reading.meanings.get(text);
    const move = judgeTyped(position, meaning === undefined ? typed : meaning, text, leniency);
    if (move.ok) position = (position === even ? odd : even).setAfter(position, move.value);
    return !move.ok;
  });
  return illegal < 0 ? moves.length : illegal;
}

/** What the text means if these readings agree on it, or else how they differ. */
function agreed(text: string, readings: readonly Reading[]): Pick<RecordedMove, 'typed' | 'flaw'> {
  const choices = readings.flatMap(({ language, meanings }) => {
    const typed = meanings.get(text);
    return typed?.type === 'piece' ? { language, typed, piece: kindName(typed.promotion || typed.kind) } : [];
  });
  if (new Set(choices.map(({ piece }) => piece)).size <= 1) return { typed: choices[0]?.typed ?? null };
  const named = choices.map(({ piece, language }) => `a ${piece} in ${language}`).join(' or ');
  const cause = `"${excerpt(text)}" names ${named}, and the game does not settle its language`;
  return { typed: null, flaw: `${cause}: use the piece letters K, Q, R, B and N` };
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
  const lettered = letteredIn(moves);
  // A slip in an English game must not turn its rooks into French kings.
  if (lettered.every(({ letter }) => letter !== 'P' && isEnglishLetter(letter))) return moves;

  const readings = readingsOf(lettered);
  const lengths = readings.length > 1 ? readings.map((reading) => legalLength(moves, reading, start, leniency)) : [0];
  const likeliest = readings.filter((_, index) => lengths[index] === Math.max(...lengths));
  // Where no language fits, the referee refuses the first foreign letter by name.
  if (likeliest.every(({ language }) => language === 'English') && lettered.some(({ typed }) => !typed)) return moves;
  const meanings = new Map(lettered.map(({ text }) => [text, agreed(text, likeliest)]));
  return moves.map((entry) => {
    const meaning = meanings.get(entry.text);
    return meaning ? { text: entry.text, line: entry.line, typed: meaning.typed, flaw: meaning.flaw } : entry;
  });
}
