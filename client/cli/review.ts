import { type Command, Option } from 'commander';
import { bundledLexicons } from '../../infra/package.ts';
import { writeSan } from '../../shared/games/chess/notation/algebraic.ts';
import { writeAnnotatedPgn } from '../../shared/games/chess/records/annotated-pgn.ts';
import { NO_CHESS, type RecordedGame, readGames } from '../../shared/games/chess/records/games.ts';
import { numberedMove } from '../../shared/games/chess/records/pgn-writer.ts';
import { judge } from '../../shared/games/chess/referee/judge.ts';
import { reviewChess } from '../../shared/games/chess/review/review.ts';
import type { RecordOptions } from '../../shared/games/crossword/records/rescore.ts';
import { looksLikeGcg } from '../../shared/games/crossword/replay.ts';
import { reviewCrosswordRecord } from '../../shared/games/crossword/review/record.ts';
import { readText } from '../../shared/read-text.ts';
import { finish, type Review, type ReviewedMove, type ReviewedSeat } from '../../shared/review/review.ts';
import { counted } from '../../shared/text.ts';
import { distributionFlag, encodingFlag, layoutFlag, tilesFlag } from './flags.ts';
import { withProgress } from './progress.ts';
import { orFail, readFile, say, sayJson, warn } from './terminal.ts';

const MOST_BINGOS_NAMED = 5;

interface Flags extends RecordOptions {
  readonly encoding?: string;
  readonly json?: boolean;
  readonly pgn?: boolean;
}

function seatLine({ accuracy, inaccuracies, mistakes, blunders }: ReviewedSeat, name: string | undefined): string {
  if (accuracy === null) return `${name}: no move could be judged`;
  const errors = [
    counted(inaccuracies, 'inaccuracy', 'inaccuracies'),
    counted(mistakes, 'mistake'),
    counted(blunders, 'blunder'),
  ];
  return `${name}: ${Math.round(accuracy)}% accuracy, ${errors.join(', ')}`;
}

/** Each move with a verdict, as `tell` has it, and then each seat's figures. */
const summary = <Move extends ReviewedMove>(
  { moves, seats }: Review<Move>,
  names: readonly string[],
  tell: (move: Move, index: number) => string,
): string[] => [
  ...moves.flatMap((move, index) => (move.verdict ? `  ${tell(move, index)}` : [])),
  ...seats.map((seat, index) => seatLine(seat, names[index])),
];

function chessSummary({ tags, steps }: RecordedGame, review: Review, number: number): string[] {
  const names = ['White', 'Black'].map((side) => tags[side]?.replace(/^\?$/, '') || side);
  const lines = summary(review, names, ({ move, best, verdict, evaluation }, index) => {
    const step = steps[index];
    if (!step) return move;
    const { position } = step.before;
    const better = writeSan(position, orFail(judge(position, best ?? move)));
    const pawns = `${evaluation > 0 ? '+' : ''}${(evaluation / 100).toFixed(1)}`;
    return `${numberedMove(position, step.move, false)}: ${verdict} (${pawns}). Better: ${better}`;
  });
  return [`Game ${number}: ${names.join(' - ')}`, ...lines, ''];
}

/** A game that cannot be read is reported, and the others are reviewed. Each is printed as soon as it is done. */
function reviewChessFile(file: Uint8Array | string, flags: Flags): void {
  const lengths = Array.from(readGames(file), (game) => (game.ok ? game.value.steps.length + 1 : 0));
  if (lengths.length === 0) orFail(NO_CHESS);
  const total = lengths.reduce((sum, length) => sum + length, 0);
  const games: object[] = [];
  withProgress((progress) => {
    let done = 0;
    let number = 0;
    for (const game of readGames(file)) {
      const length = lengths[number++] ?? 0;
      if (!game.ok) {
        progress.hide();
        warn(`Game ${number} was not reviewed. ${game.detail}`);
        games.push({ error: game.detail });
        process.exitCode = 1;
        continue;
      }
      const review = finish(reviewChess(game.value), (share) => progress.show((done + share * length) / total));
      done += length;
      if (flags.json) games.push({ tags: game.value.tags, ...review });
      else {
        progress.hide();
        say(
          ...(flags.pgn
            ? [writeAnnotatedPgn(game.value, review).slice(0, -1)]
            : chessSummary(game.value, review, number)),
        );
      }
    }
  });
  if (flags.json) sayJson({ games });
}

function reviewCrosswordFile(file: Uint8Array | string, flags: Flags): void {
  if (flags.pgn) throw new Error('--pgn is for chess, and this is a crossword record');
  const { names, reviewing } = orFail(reviewCrosswordRecord(file, flags, bundledLexicons()));
  const review = withProgress(({ show }) => finish(reviewing, show));
  const lines = summary(review, names, ({ seat, rack, move, verdict, loss, best, missedBingos }, index) => {
    const more = missedBingos.length > MOST_BINGOS_NAMED ? ' and more' : '';
    const bingos =
      missedBingos.length > 0 ? `. Bingos: ${missedBingos.slice(0, MOST_BINGOS_NAMED).join(', ')}${more}` : '';
    return `Turn ${index + 1}, ${names[seat]} with ${rack}, ${move}: ${verdict} (${loss} lost). Better: ${best}${bingos}`;
  });
  if (flags.json) sayJson({ games: [{ names, ...review }] });
  else say(...lines);
}

function review(path: string, flags: Flags): void {
  const file = readFile(path, flags.encoding);
  (/\.gcg$/i.test(path) || looksLikeGcg(readText(file)) ? reviewCrosswordFile : reviewChessFile)(file, flags);
}

export function addReview(program: Command): void {
  program
    .command('review')
    .description('Find the mistakes in every game of a PGN file, or in a GCG record')
    .argument('<file>', 'or - for standard input')
    .addOption(
      new Option('--pgn', 'print the games as PGN, with evaluations, marks and better lines').conflicts('json'),
    )
    .option('--json', 'print {"games": [...]}, each as the review route gives it')
    .addOption(encodingFlag())
    .addOption(tilesFlag())
    .addOption(layoutFlag())
    .addOption(distributionFlag())
    .option('--lexicon <name>', "crossword: the word list (default: the record's own, else its language's)")
    .addHelpText('after', '\nExits with 1 if some game has an illegal move, and with 2 if the file cannot be read.')
    .action(review);
}
