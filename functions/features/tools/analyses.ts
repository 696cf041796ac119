import { analyseChess as chessAnalysis } from '../../../shared/games/chess/analysis.ts';
import { analyseCrossword as crosswordAnalysis } from '../../../shared/games/crossword/analysis.ts';
import type { Context } from '../../platform/feature.ts';
import { orProblem } from '../../platform/http/problem.ts';
import { handler } from '../../platform/http/route.ts';
import type { ToolReply } from './replies.ts';
import { chessPosition, crosswordPosition } from './requests.ts';

export const analyseChess = handler(
  { body: chessPosition },
  async ({ body }, context: Context): Promise<ToolReply<'analyseChess'>> =>
    orProblem(await chessAnalysis(body, context)),
);

export const analyseCrossword = handler(
  { body: crosswordPosition },
  ({ body }, { lexicons }: Context): ToolReply<'analyseCrossword'> => orProblem(crosswordAnalysis(body, lexicons)),
);
