import { LIMITS } from '../../limits.ts';
import { withCommas } from '../../text.ts';
import { accept, refuse, type Verdict } from '../../verdict.ts';
import { defaultLexicon, type Lexicons } from '../../words/lexicon.ts';
import { tileSetFor } from './notation/language.ts';
import { type Cgp, type Row, readBoard, readCgp, readRack } from './notation/position.ts';
import { type ScoredMove, scoredMove } from './referee/hints.ts';
import { bestPlays, MOST_PLAYS } from './rules/generator.ts';
import { chooseVariant, type VariantOptions, withDefaults } from './rules/variant.ts';

/** Takes `board` and `rack`, or `cgp`. */
export interface CrosswordQuestion extends VariantOptions {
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

function asCgp({ board, rack, cgp }: CrosswordQuestion): Verdict<Cgp> {
  if (cgp !== undefined && board === undefined && rack === undefined) return readCgp(cgp);
  if (cgp === undefined && board !== undefined && rack !== undefined)
    return accept({ board, rack, language: {}, variant: {} });
  return refuse('invalid-request', 'Give either board and rack, or cgp');
}

/** The legal placements of a position, best first. */
export function analyseCrossword(question: CrosswordQuestion, lexicons: Lexicons): Verdict<CrosswordAnalysis> {
  const { limit = DEFAULT_LIMIT } = question;
  if (!Number.isInteger(limit) || limit < 0 || limit > LIMITS.movesPerAnalysis) {
    return refuse('invalid-request', `limit must be a whole number up to ${withCommas(LIMITS.movesPerAnalysis)}`);
  }
  const position = asCgp(question);
  if (!position.ok) return position;
  const chosen = tileSetFor(question.tiles, position.value.language, 'invalid-position');
  if (!chosen.ok) return chosen;
  const set = chosen.value;
  const variant = chooseVariant(set, withDefaults(question, position.value.variant));
  if (!variant.ok) return variant;
  const lexicon = lexicons.open(question.lexicon ?? defaultLexicon(lexicons, set.name), set.name);
  if (!lexicon.ok) return lexicon;
  const board = readBoard(position.value.board, variant.value);
  if (!board.ok) return board;
  const rack = readRack(position.value.rack, variant.value);
  if (!rack.ok) return rack;
  const { plays, count } = bestPlays(
    { variant: variant.value, board: board.value, rack: rack.value },
    lexicon.value,
    limit,
  );
  if (count > MOST_PLAYS) {
    return refuse('too-large', `The position has more than ${withCommas(MOST_PLAYS)} placements. Try fewer blanks`);
  }
  return accept({ count, moves: plays.map((play) => scoredMove(board.value, play, set)) });
}
