import { readTypedMove } from '../notation/typed-move.ts';
import { type GameRecord, holdsMove, memoized, type RecordedMove, withoutResult } from './record.ts';

const SAMPLE_LENGTH = 8_000;
const LONGEST_LINE = 200;

const REMARK = /^(?:[#;%]|\/\/)/;
const EMPTY_CELLS = /^[\s,;]+|(?<![\s,;])[\s,;]+$/g;
const SIGNS_OF_PGN = /^\s*\[\s*\w+\s*["“]|[{}]|(?:^|\s)0?1\s*\./m;
const NUMBERED = /^0?1(?:\s+|-)[a-z]/i;
/** No piece starts there, so this is White's first move and Black's, not one move from square to square. */
const FIRST_PAIR = /^(?:[a-h][34]|N[acfh]3)[\s,;]+N?[a-h][56]$/;

/** A line without its remark, or the quotes and empty cells that a spreadsheet adds. */
function cleaned(line: string): string {
  const text = line.trim();
  if (text.length > LONGEST_LINE) return text;
  if (REMARK.test(text)) return '';
  return text.replace(/\s(?:#|\/\/)\s*\w.*|["'“”‘’]/g, '').replace(EMPTY_CELLS, '');
}

/** A move list has one move a line. Anything else with moves in it is read as PGN, which needs no tags or numbers. */
export function isMoveList(text: string): boolean {
  const lines = text.trimStart().slice(0, SAMPLE_LENGTH).split('\n').map(cleaned).filter(Boolean);
  const sample = lines.join('\n');
  if (SIGNS_OF_PGN.test(sample) || NUMBERED.test(sample) || FIRST_PAIR.test(lines[0] ?? '')) return false;
  const others = lines.filter((line) => !readTypedMove(line));
  const withMoves = others.filter((line) => line.split(/[\s,;]+/).some(readTypedMove));
  return lines.length - others.length > withMoves.length;
}

function readLine(line: string) {
  const text = cleaned(line);
  const rest = text.length > LONGEST_LINE ? text : withoutResult(text);
  const endsGame = rest !== text && (rest === '' || holdsMove(rest));
  const move = endsGame ? cleaned(rest) : text;
  return { move, typed: readTypedMove(move), endsGame };
}

/** A list is one game, unless more moves follow a result. */
export function* readMoveList(text: string): Generator<GameRecord> {
  const read = memoized(readLine);
  let moves: RecordedMove[] = [];
  let line = 0;
  for (const written of text.split('\n')) {
    line++;
    const { move, typed, endsGame } = read(written);
    if (move) moves.push({ text: move, line, typed });
    if (endsGame && moves.length > 0) {
      yield { tags: new Map(), moves };
      moves = [];
    }
  }
  if (moves.length > 0) yield { tags: new Map(), moves };
}
