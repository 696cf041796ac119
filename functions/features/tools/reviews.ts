import { NO_CHESS, readGames, readRecords } from '../../../shared/games/chess/records/games.ts';
import { reviewChess as chessReview } from '../../../shared/games/chess/review/review.ts';
import { reviewCrosswordRecord } from '../../../shared/games/crossword/review/record.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { readText } from '../../../shared/read-text.ts';
import type { Review } from '../../../shared/review/review.ts';
import { withCommas } from '../../../shared/text.ts';
import type { Context } from '../../platform/feature.ts';
import { orProblem, Problem } from '../../platform/http/problem.ts';
import { handler } from '../../platform/http/route.ts';
import { uploaded } from '../../platform/http/upload.ts';
import { inSlices } from '../../platform/work/slices.ts';
import { chessReviewQuery, crosswordReviewQuery } from './requests.ts';

export const reviewChess = handler({ query: chessReviewQuery }, (request): Promise<Review> => {
  const text = readText(uploaded(request));
  // Both are refused before any move is played, since a file has room for a million.
  const [first, second] = readRecords(text).records;
  if (second) {
    throw new Problem('unreadable-file', 'The file holds several games. Send one, or use `yourmove review` for all');
  }
  if (first && first.moves.length > LIMITS.movesPerReview) {
    throw new Problem('too-large', `A review covers at most ${withCommas(LIMITS.movesPerReview)} moves`);
  }
  const [game = NO_CHESS] = readGames(text);
  return inSlices(chessReview(orProblem(game)));
});

export const reviewCrossword = handler(
  { query: crosswordReviewQuery },
  (request, { lexicons }: Context): Promise<Review> =>
    inSlices(orProblem(reviewCrosswordRecord(uploaded(request), request.query, lexicons)).reviewing),
);
