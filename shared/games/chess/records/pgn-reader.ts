import { readLetteredMove } from '../notation/piece-letters.ts';
import { readTypedMove, type TypedMove } from '../notation/typed-move.ts';
import { PgnScanner } from './pgn-scanner.ts';
import { type Entry, type GameRecord, holdsMove, memoized, type RecordedMove, withoutResult } from './record.ts';

/** A word of movetext, such as `12.`, `12.Nf3!`, `+/=`, `1-0` or `Qh4#0-1`. */
interface Word {
  /** Its move number, with any dots. */
  readonly number: string;
  /** The value of that, or 0. */
  readonly count: number;
  readonly hasDot: boolean;
  /** It is all a number, which no dot ends. */
  readonly isBare: boolean;
  /** What follows the number, unless that is only an annotation. */
  readonly move: string;
  readonly typed: TypedMove | null;
  /** Whether it is a move in any language. */
  readonly isMove: boolean;
  readonly endsGame: boolean;
}

const MOVE_NUMBER = /^(?:0?[1-9]\d*(?:-(?=[a-z])|[.…:]*)|[.…]+)/i;
const SIGNS = /^(?:[^\p{L}\d]*|\$\d+|T?N|D|RR)$/u;
const REMARK =
  /^(?:e\.?p|[ep]\.|en|passant|ch|check|(?:check|stale)?mate|dbl|dis|white|black|resigns|wins|drawn?)[.+#!?]*$/i;
/** After a move number, this is a damaged move or one in another notation, such as `P-K4` or `5254`, and no prose. */
const NEARLY_A_MOVE = /^(?:\D{0,5}[1-8]\D{0,3}|[1-8]{4}|N?[a-h].?|.?[a-hN]?.?\d\d?)$/u;
const LONGEST_WORD = 200;
const DOT = /\s{0,9}[.…)]/y;
const ELLIPSIS = /\s{0,9}(?:\.\.|…)/y;
const MOVE_AHEAD = /[^\d[{]{0,9}(?:[\p{L}♔-♟]|0-0)/uy;

function wordOf(number: string, move: string, typed: TypedMove | null, isMove: boolean, endsGame: boolean): Word {
  const count = (number && Number.parseInt(number, 10)) || 0;
  const isBare = !move && /\d$/.test(number);
  return { number, count, hasDot: number.includes('.'), isBare, move, typed, isMove, endsGame };
}

function readNumberedMove(text: string, endsGame: boolean): Word {
  const number = MOVE_NUMBER.exec(text)?.[0] ?? '';
  const move = text.slice(number.length);
  if (!move) return wordOf(number, '', null, false, endsGame);
  const typed = readTypedMove(move);
  if (typed) return wordOf(number, move, typed, typed.type !== 'null', endsGame);
  if (SIGNS.test(move) || REMARK.test(move)) return wordOf(number, '', null, false, endsGame);
  return wordOf(number, move, null, readLetteredMove(move) !== null, endsGame);
}

function readWord(text: string): Word {
  if (text.length > LONGEST_WORD) return wordOf('', text, null, false, false);
  const rest = withoutResult(text);
  const last = rest === text ? null : readNumberedMove(rest, true);
  return last && (last.isMove || (!last.move && !last.isBare)) ? last : readNumberedMove(text, false);
}

/** A game while it is being read. It may yet turn out to be text between games, such as a title or a signature. */
class Draft implements GameRecord {
  readonly tags = new Map<string, Entry>();
  readonly moves: RecordedMove[] = [];
  /** Something in it can only be chess, such as a numbered move. */
  isChess = false;
  /** How many of `moves` are moves in some language. */
  readable = 0;
  /** The last move number that had a dot. */
  lastNumber = 0;
  followsNumber = false;
  /** How many variations are open, and the line of the outermost. */
  depth = 0;
  variationLine = 0;
  hasMoveInVariation = false;

  get isProse(): boolean {
    return !this.isChess && this.readable <= this.moves.length / 3;
  }

  addFlaw(text: string, line: number, flaw: string): void {
    this.moves.push({ text, line, typed: null, flaw });
  }
}

/** A forfeit's result, such as `0-0` or `--`, can look like a move. */
const isForfeit = ({ tags, moves }: Draft, text: string) => moves.length === 0 && tags.get('Result')?.text === text;

/** The `1...` that follows White's first move starts no new game. */
const isBlacksReply = ({ number }: Word, scanner: PgnScanner) =>
  /\.\.|…/.test(number) || scanner.isFollowedBy(ELLIPSIS);

/** Whether the present token belongs to the next game, though no result has ended this one. */
function startsNextGame(draft: Draft, word: Word, scanner: PgnScanner): boolean {
  if (!scanner.afterBlankLine || word.count !== 1 || draft.isProse) return false;
  return draft.moves.length !== 1 || !isBlacksReply(word, scanner);
}

/** Within a game, a number with no dot that numbers no move is what is left of one, such as the 4 of `e4`. */
function isStrayNumber({ lastNumber, readable, followsNumber }: Draft, word: Word, scanner: PgnScanner): boolean {
  const isBare = word.isBare && !scanner.isFollowedBy(DOT);
  return isBare && (lastNumber > 0 || readable > 0) && (followsNumber || !scanner.isFollowedBy(MOVE_AHEAD));
}

function addNumber(draft: Draft, word: Word, scanner: PgnScanner): void {
  const { count, hasDot } = word;
  if (count === 1) {
    if (draft.isProse) {
      // Words before move 1 are a title.
      draft.moves.length = draft.readable = 0;
    } else {
      draft.isChess = true;
      if (hasDot && draft.lastNumber > 1 && !isBlacksReply(word, scanner)) {
        const flaw = 'Move 1 comes again: if a new game starts here, put a result or a blank line before it';
        draft.addFlaw(scanner.text, scanner.line, flaw);
      }
    }
  }
  if (hasDot) draft.lastNumber = count || draft.lastNumber;
}

function addWord(draft: Draft, word: Word, scanner: PgnScanner): void {
  const isStray = isStrayNumber(draft, word, scanner);
  const text = isStray ? scanner.text : word.move;
  const number = isStray ? '' : word.number;
  if (number) addNumber(draft, word, scanner);
  if (text) draft.moves.push({ text, line: scanner.line, typed: word.typed });
  if (word.isMove) draft.readable++;
  if (!draft.isChess && (draft.followsNumber || number)) {
    draft.isChess = word.isMove || word.typed !== null || (draft.lastNumber > 0 && NEARLY_A_MOVE.test(text));
  }
  draft.followsNumber = text === '' && (number !== '' || draft.followsNumber);
}

/** The games of a PGN file, main lines only. Variations are merely counted, so no nesting can overflow the stack. */
export function* readPgn(source: string): Generator<GameRecord> {
  const scanner = new PgnScanner(source);
  const read = memoized(readWord);
  const finished: GameRecord[] = [];
  let draft = new Draft();

  function finish(): void {
    if (draft.depth > 0) {
      draft.isChess ||= draft.hasMoveInVariation;
      draft.addFlaw('(', draft.variationLine, 'This variation is never closed');
    }
    if (draft.tags.size > 0 || !draft.isProse) finished.push(draft);
    draft = new Draft();
  }

  for (let token = scanner.next(); token !== 'end'; token = scanner.next()) {
    const { text, line } = scanner;
    if (token === 'tag') {
      const isRepeated = scanner.afterBlankLine && draft.tags.has(scanner.tagName);
      if (draft.moves.length > 0 || draft.depth > 0 || isRepeated) finish();
      draft.tags.set(scanner.tagName, { text, line });
    } else if (token === 'open-comment') {
      draft.isChess ||= holdsMove(text) || text.includes('"]');
      draft.addFlaw(text, line, 'This comment is never closed');
    } else if (token === 'open') {
      if (draft.depth++ > 0) continue;
      draft.variationLine = line;
      draft.hasMoveInVariation = false;
    } else if (token === 'close') {
      draft.depth = Math.max(0, draft.depth - 1);
    } else if (draft.depth > 0) {
      draft.hasMoveInVariation ||= holdsMove(text);
    } else if (isForfeit(draft, text)) {
      finish();
    } else {
      const word = read(text);
      if (startsNextGame(draft, word, scanner)) finish();
      addWord(draft, word, scanner);
      if (word.endsGame) finish();
    }
    if (finished.length > 0) yield* finished.splice(0);
  }
  finish();
  yield* finished;
}
