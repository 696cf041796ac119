import { LIMITS } from '../../limits.ts';
import { withCommas } from '../../text.ts';
import { accept, refuse, type Verdict } from '../../verdict.ts';
import { defaultLexicon, type Lexicons } from '../../words/lexicon.ts';
import { tileSetFor } from './notation/language.ts';
import { type Cgp, type Row, readBoard, readCgp, readRack } from './notation/position.ts';
import { bestFirst, type ScoredMove, scoredMove } from './referee/hints.ts';
import { generate } from './rules/generator.ts';

/** Takes `board` and `rack`, or `cgp`. */
export interface CrosswordQuestion {
  readonly board?: readonly Row[];
  readonly rack?: Row;
  readonly cgp?: string;
  readonly tiles?: string;
  readonly lexicon?: string;
  readonly limit?: number;
}

export interface CrosswordAnalysis {
  /** Of all legal placements, however few are listed. */
  readonly count: number;
  readonly moves: readonly ScoredMove[];
}

const DEFAULT_LIMIT = 20;

function positionOf({ board, rack, cgp }: CrosswordQuestion): Verdict<Cgp> {
  if (cgp !== undefined && board === undefined && rack === undefined) return readCgp(cgp);
  if (cgp === undefined && board !== undefined && rack !== undefined) return accept({ board, rack, language: {} });
  return refuse('invalid-request', 'Give either board and rack, or cgp');
}

/** The legal placements of a position, best first. */
export function analyseCrossword(question: CrosswordQuestion, lexicons: Lexicons): Verdict<CrosswordAnalysis> {
  const { limit = DEFAULT_LIMIT } = question;
  if (!Number.isInteger(limit) || limit < 0 || limit > LIMITS.movesPerAnalysis) {
    return refuse('invalid-request', `limit must be a whole number up to ${withCommas(LIMITS.movesPerAnalysis)}`);
  }
  const position = positionOf(question);
  if (!position.ok) return position;
  const chosen = tileSetFor(question.tiles, position.value.language, 'invalid-position');
  if (!chosen.ok) return chosen;
  const set = chosen.value;
  const lexicon = lexicons.open(question.lexicon ?? defaultLexicon(lexicons, set.name), set.name);
  if (!lexicon.ok) return lexicon;
  const board = readBoard(position.value.board, set);
  if (!board.ok) return board;
  const rack = readRack(position.value.rack, set);
  if (!rack.ok) return rack;
  const plays = bestFirst(generate(board.value, rack.value, lexicon.value));
  return accept({
    count: plays.length,
    moves: plays.slice(0, limit).map((play) => scoredMove(board.value, play, set)),
  });
}
