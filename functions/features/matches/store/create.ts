import type { Game } from '../../../../shared/games/game.ts';
import { type NewMatch, setUpMatch } from '../../../../shared/match/create.ts';
import { accept, type Verdict } from '../../../../shared/verdict.ts';
import type { StoreContext } from '../../../platform/feature.ts';
import { save, upToDate } from './changes.ts';
import { type LoadedMatch, rereadMatch } from './matches.ts';

/**
 * Deals a match and stores it, from a request or from a job. If there is one with this id already, that one is given, so
 * a caller that derives the id can repeat itself safely.
 */
export async function createMatch(
  context: StoreContext,
  game: Game,
  terms: Omit<NewMatch, 'createdAt'>,
): Promise<Verdict<LoadedMatch>> {
  const made = setUpMatch(game, { ...terms, createdAt: context.now() }, context);
  if (!made.ok) return made;
  const unwritten = { match: made.value, revision: 0, settled: 0, wakeAt: null, attributes: {} };
  const saved = await save(context, game, unwritten, made.value);
  return accept(saved ?? (await upToDate(context, await rereadMatch(context.table, unwritten))));
}
