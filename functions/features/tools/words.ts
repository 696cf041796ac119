import { distributionOf } from '../../../shared/games/crossword/rules/distribution.ts';
import { excerpt } from '../../../shared/text.ts';
import { findWords as find } from '../../../shared/words/finder.ts';
import { defaultLexicon, type Lexicon } from '../../../shared/words/lexicon.ts';
import { scoreWord as score } from '../../../shared/words/score.ts';
import { isTileSetName, TILE_SET_NAMES, tileSet } from '../../../shared/words/tiles.ts';
import type { Context } from '../../platform/feature.ts';
import { pageOf } from '../../platform/http/paging.ts';
import { orProblem, Problem } from '../../platform/http/problem.ts';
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

export const getTileSet = handler({}, ({ param }) => {
  const name = param('name');
  if (!isTileSetName(name)) {
    throw new Problem('not-found', `There is no tile set "${excerpt(name)}". On offer: ${TILE_SET_NAMES.join(', ')}`);
  }
  return json<ToolReply<'getTileSet'>>({ name, distribution: distributionOf(tileSet(name)) }, CACHEABLE);
});

export const scoreWord = handler({ query: scoreQuery }, ({ query }, context: Context) =>
  json<ToolReply<'scoreWord'>>(orProblem(score(query.word, spelling(context, query))), CACHEABLE),
);

export const findWords = handler(
  { query: finderQuery },
  ({ query }, context: Context): ToolReply<'findWords'> =>
    pageOf(orProblem(find(query, spelling(context, query).lexicon)), query),
);
