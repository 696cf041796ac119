import type { MoveVerdict, Review, ReviewedMove } from '../../../review/review.ts';
import { chess } from '../game.ts';
import { INITIAL_FEN, writeFen } from '../notation/fen.ts';
import { judge } from '../referee/judge.ts';
import type { Position } from '../rules/position.ts';
import type { RecordedGame } from './games.ts';
import { layOut, numberedMove, resultMarker } from './pgn-writer.ts';

const ROSTER = { Event: '?', Site: '?', Date: '????.??.??', Round: '?', White: '?', Black: '?', Result: '*' };
const RESULTS = ['1-0', '0-1', '1/2-1/2'];
const MARKS: Record<MoveVerdict, string> = { inaccuracy: '?!', mistake: '?', blunder: '??' };

function resultOf({ tags, start, steps }: RecordedGame): string {
  return RESULTS.find((result) => result === tags.Result) ?? resultMarker(chess.result(steps.at(-1)?.after ?? start));
}

/** The game's own tags, with those that a reader needs and the file may have left out. */
function tagsOf(game: RecordedGame): Record<string, string> {
  const { position } = game.start;
  const fen = writeFen(position);
  return {
    ...ROSTER,
    ...game.tags,
    Result: resultOf(game),
    ...((position.chess960 || fen !== INITIAL_FEN) && { FEN: fen, SetUp: '1' }),
    ...(position.chess960 && { Variant: 'Chess960' }),
  };
}

function variation(start: Position, line: readonly string[]): string[] {
  let position = start;
  return line.map((uci, index) => {
    const move = judge(position, uci);
    if (!move.ok) throw new Error(`The review is of another game: ${move.detail}`);
    const word = numberedMove(position, move.value, index > 0);
    position = position.after(move.value);
    return `${index === 0 ? '(' : ''}${word}${index === line.length - 1 ? ')' : ''}`;
  });
}

/** The game's main line with its review: `[%eval]` in pawns after each move, and at each error a mark and a better line. */
export function writeAnnotatedPgn(game: RecordedGame, review: Review): string {
  const words = game.steps.flatMap(({ before: { position }, move }, index) => {
    const reviewed: ReviewedMove | undefined = review.moves[index];
    if (!reviewed) throw new Error('The review is of a shorter game');
    const { evaluation, verdict, line = [] } = reviewed;
    return [
      numberedMove(position, move, false) + (verdict ? MARKS[verdict] : ''),
      `{[%eval ${(evaluation / 100).toFixed(2)}]}`,
      ...(verdict ? variation(position, line) : []),
    ];
  });
  return layOut(tagsOf(game), [...words, resultOf(game)]);
}
