import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Runtime } from '../../functions/platform/runtime.ts';
import type { Game } from '../../shared/games/game.ts';
import { withBuiltInGames } from '../games.ts';

/** Loads a game's file as the construct would: bundled, so that it may be TypeScript. */
async function loadGame(game: Game | string): Promise<Game> {
  if (typeof game !== 'string') return game;
  const { bundleGame } = await import('../bundle.ts');
  const folder = mkdtempSync(join(tmpdir(), 'yourmove-game-'));
  try {
    const loaded = await import(pathToFileURL(bundleGame(resolve(game), folder)).href);
    return loaded.default;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** All of the host's games, and the web boards of those that were given as files. */
export async function loadGames(
  sources: readonly (Game | string)[],
  newFolder: () => string,
): Promise<Pick<Runtime, 'games' | 'webBoards'>> {
  const own = await Promise.all(sources.map(async (source) => ({ source, game: await loadGame(source) })));
  const games = withBuiltInGames(own.map(({ game }) => game));
  const files = own.flatMap(({ source, game }) => (typeof source === 'string' ? [[game.kind, resolve(source)]] : []));
  if (files.length === 0) return { games };
  const { addWebBoards } = await import('../web-boards.ts');
  const webBoards = newFolder();
  addWebBoards(Object.fromEntries(files), webBoards);
  return { games, webBoards };
}
