import { plainSigns, readTypedMove, type TypedMove } from '../notation/typed-move.ts';
import { PgnScanner } from './pgn-scanner.ts';
import { type GameRecord, isResult, memoized } from './record.ts';

/** A word of movetext, such as `12.`, `12.Nf3!`, `+/=` or `1-0`. */
interface Word {
  readonly isResult: boolean;
  /** Its move number, with any dots. */
  readonly number: string;
  /** What follows the number, unless that is only an annotation. */
  readonly move: string;
  readonly typed: TypedMove | null;
}

const MOVE_NUMBER = /^(?:0?[1-9]\d*(?:-(?=[a-z])|[.…:]*)|[.…]+)/i;
const SIGNS = /^(?:[^\p{L}\d]*|\$\d+|T?N|D|RR)$/u;
const REMARK =
  /^(?:e\.?p|[ep]\.|en|passant|ch|check|(?:check|stale)?mate|dbl|dis|white|black|resigns|wins|drawn?)[.+#!?]*$/i;
const LONGEST_WORD = 200;
const ELLIPSIS = /\s{0,9}(?:\.\.|…)/y;

function readWord(text: string): Word {
  if (text.length > LONGEST_WORD) return { isResult: false, number: '', move: text, typed: null };
  if (isResult(plainSigns(text))) return { isResult: true, number: '', move: '', typed: null };
  const number = MOVE_NUMBER.exec(text)?.[0] ?? '';
  const move = text.slice(number.length);
  const typed = readTypedMove(move);
  const isAnnotation = !typed && (SIGNS.test(move) || REMARK.test(move));
  return { isResult: false, number, move: isAnnotation ? '' : move, typed };
}

const newRecord = (): GameRecord => ({ tags: new Map(), moves: [] });

/** Text between games, such as a title or a mail's signature: words of which few are moves, and none a numbered one. */
const isProse = ({ moves }: GameRecord, isNumbered: boolean) =>
  !isNumbered && moves.filter(({ typed }) => typed && typed.type !== 'null').length <= moves.length / 3;

/** A forfeit's result, such as `0-0` or `--`, can look like a move. */
const isForfeit = ({ tags, moves }: GameRecord, text: string) =>
  moves.length === 0 && tags.get('Result')?.text === text;

/** The `1...` that follows White's first move starts no new game. */
const isBlacksReply = ({ number }: Word, { moves }: GameRecord, scanner: PgnScanner) =>
  moves.length === 1 && (/\.\.|…/.test(number) || scanner.isFollowedBy(ELLIPSIS));

/** The games of a PGN file, main lines only. Variations are merely counted, so no nesting can overflow the stack. */
export function* readPgn(text: string): Generator<GameRecord> {
  const scanner = new PgnScanner(text);
  const read = memoized(readWord);
  let record = newRecord();
  let followsNumber = false;
  let isNumbered = false;
  let depth = 0;
  let variationLine = 0;

  function* finish(): Generator<GameRecord> {
    if (depth > 0)
      record.moves.push({ text: '(', line: variationLine, typed: null, flaw: 'This variation is never closed' });
    if (record.tags.size > 0 || !isProse(record, isNumbered)) yield record;
    record = newRecord();
    isNumbered = false;
    depth = 0;
  }

  for (let token = scanner.next(); token !== 'end'; token = scanner.next()) {
    const { text, line } = scanner;
    if (token === 'tag') {
      if (record.moves.length > 0 || depth > 0) yield* finish();
      record.tags.set(scanner.tagName, { text, line });
    } else if (token === 'open-comment') {
      record.moves.push({ text, line, typed: null, flaw: 'This comment is never closed' });
    } else if (token === 'open') {
      if (depth++ === 0) variationLine = line;
    } else if (token === 'close') {
      depth = Math.max(0, depth - 1);
    } else if (depth === 0) {
      const word = read(text);
      if (word.isResult || isForfeit(record, text)) {
        yield* finish();
        continue;
      }
      if (word.number && Number.parseInt(word.number, 10) === 1) {
        // Words before move 1 are a title.
        if (isProse(record, isNumbered)) record.moves.length = 0;
        else if (scanner.afterBlankLine && !isBlacksReply(word, record, scanner)) yield* finish();
        else isNumbered = true;
      }
      if (word.move) record.moves.push({ text: word.move, line, typed: word.typed });
      isNumbered ||= word.typed !== null && (followsNumber || word.number !== '');
      followsNumber = word.number !== '' && word.move === '';
    }
  }
  yield* finish();
}
