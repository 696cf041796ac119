import { replayChess as chessReplay } from '../../../shared/games/chess/replay.ts';
import { replayCrossword as crosswordReplay } from '../../../shared/games/crossword/replay.ts';
import { rankWords as rank } from '../../../shared/words/rank.ts';
import { readWords } from '../../../shared/words/word-list.ts';
import type { Context } from '../../platform/feature.ts';
import { orProblem } from '../../platform/http/problem.ts';
import { handler } from '../../platform/http/route.ts';
import { uploaded } from '../../platform/http/upload.ts';
import type { ToolReply } from './replies.ts';
import { chessReplayQuery, crosswordReplayQuery, rankQuery, wordList } from './requests.ts';
import { spelling } from './words.ts';

export const rankWords = handler(
  { query: rankQuery, body: wordList },
  (request, context: Context): ToolReply<'rankWords'> => {
    const options = { ...request.query, ...request.body };
    const words = options.words ?? orProblem(readWords(uploaded(request), options));
    return orProblem(rank(words, { prefer: options.prefer, ...spelling(context, options) }));
  },
);

export const replayChess = handler(
  { query: chessReplayQuery },
  (request): ToolReply<'replayChess'> => orProblem(chessReplay(uploaded(request), request.query)),
);

export const replayCrossword = handler(
  { query: crosswordReplayQuery },
  (request, { lexicons }: Context): ToolReply<'replayCrossword'> =>
    orProblem(crosswordReplay(uploaded(request), request.query, lexicons)),
);
