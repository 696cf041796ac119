import { findWords as find } from '../../../shared/words/finder.ts';
import { defaultLexicon, type Lexicon } from '../../../shared/words/lexicon.ts';
import { scoreWord as score } from '../../../shared/words/score.ts';
import type { Context } from '../../platform/feature.ts';
import { pageOf } from '../../platform/http/paging.ts';
import { orProblem } from '../../platform/http/problem.ts';
import { json } from '../../platform/http/reply.ts';
import { handler } from '../../platform/http/route.ts';
import type { ToolReply } from './replies.ts';
import { finderQuery, scoreQuery } from './requests.ts';

const CACHEABLE = { headers: { 'cache-control': 'public, max-age=3600' } };

/** The tile set and the lexicon that a request means. */
export function spelling(
  { lexicons }: Context,
  { tiles = 'en', lexicon = defaultLexicon(lexicons, tiles) }: { tiles?: string; lexicon?: string },
): { tiles: string; lexicon: Lexicon } {
  return { tiles, lexicon: orProblem(lexicons.open(lexicon, tiles)) };
}

export const scoreWord = handler({ query: scoreQuery }, ({ query }, context: Context) =>
  json<ToolReply<'scoreWord'>>(orProblem(score(query.word, spelling(context, query))), CACHEABLE),
);

export const findWords = handler(
  { query: finderQuery },
  ({ query }, context: Context): ToolReply<'findWords'> =>
    pageOf(orProblem(find(query, spelling(context, query).lexicon)), query),
);
