import { replayChess as chessReplay } from '../../../shared/games/chess/replay.ts';
import { replayCrossword as crosswordReplay } from '../../../shared/games/crossword/replay.ts';
import { isEncoding, readText } from '../../../shared/read-text.ts';
import { excerpt } from '../../../shared/text.ts';
import { rankWords as rank } from '../../../shared/words/rank.ts';
import { readWords } from '../../../shared/words/word-list.ts';
import type { Context } from '../../platform/feature.ts';
import { orProblem, Problem } from '../../platform/http/problem.ts';
import type { Request } from '../../platform/http/request.ts';
import { handler } from '../../platform/http/route.ts';
import type { ToolReply } from './replies.ts';
import { chessReplayQuery, crosswordReplayQuery, rankQuery, wordList } from './requests.ts';
import { spelling } from './words.ts';

/** The upload as text if its encoding is stated, and otherwise as bytes for its reader to decode. */
export function uploaded({ file, query: { encoding } }: Request<{ encoding?: string }>): string | Uint8Array {
  if (encoding === undefined) return file;
  if (isEncoding(encoding)) return readText(file, encoding);
  throw new Problem(
    'invalid-request',
    `encoding: there is no "${excerpt(encoding)}". Give one such as utf-8 or windows-1250`,
  );
}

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
