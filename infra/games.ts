import type { Loader } from '../functions/platform/loader.ts';
import { BUILT_IN_GAMES } from '../shared/games/catalog.ts';
import type { Game } from '../shared/games/game.ts';
import { checkParts } from '../shared/match/soundness.ts';

/** All of a deployment's games, by kind. It refuses one of the operator's that is incomplete, or has another's kind. */
export function withBuiltInGames(own: readonly Game[]): Map<string, Loader<Game>> {
  const games = new Map(Object.entries(BUILT_IN_GAMES));
  for (const game of own) {
    checkParts(game);
    if (games.has(game.kind)) throw new Error(`Two games are named "${game.kind}"`);
    games.set(game.kind, async () => game);
  }
  return games;
}
