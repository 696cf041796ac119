import { NO_CHESS, readGames } from '../../../shared/games/chess/records/games.ts';
import { reviewChess as chessReview } from '../../../shared/games/chess/review/review.ts';
import { reviewCrosswordRecord } from '../../../shared/games/crossword/review/record.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Review } from '../../../shared/review/review.ts';
import { withCommas } from '../../../shared/text.ts';
import type { Context } from '../../platform/feature.ts';
import { orProblem, Problem } from '../../platform/http/problem.ts';
import { handler } from '../../platform/http/route.ts';
import { inSlices } from '../../platform/work/slices.ts';
import { uploaded } from './files.ts';
import { chessReviewQuery, crosswordReviewQuery } from './requests.ts';

export const reviewChess = handler({ query: chessReviewQuery }, (request): Promise<Review> => {
  const [first = NO_CHESS, second] = readGames(uploaded(request));
  const game = orProblem(first);
  if (second) {
    throw new Problem('unreadable-file', 'The file holds several games. Send one, or use `yourmove review` for all');
  }
  if (game.steps.length > LIMITS.movesPerReview) {
    throw new Problem('too-large', `A review covers at most ${withCommas(LIMITS.movesPerReview)} moves`);
  }
  return inSlices(chessReview(game));
});

export const reviewCrossword = handler(
  { query: crosswordReviewQuery },
  (request, { lexicons }: Context): Promise<Review> =>
    inSlices(orProblem(reviewCrosswordRecord(uploaded(request), request.query, lexicons)).reviewing),
);
