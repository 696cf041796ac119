import { randomInt } from 'node:crypto';
import { BUILT_IN_GAMES } from '../../shared/games/catalog.ts';
import type { Game } from '../../shared/games/game.ts';
import { requestHandler } from './deadline.ts';
import { lexiconsIn } from './lexicons.ts';
import type { Loader } from './loader.ts';
import { logToConsole } from './log.ts';
import type { Runtime, Settings } from './runtime.ts';

/** What a deployed function runs with. `games` are the operator's own, by kind. */
export const lambdaRuntime = (assets: string, games: Readonly<Record<string, Loader<Game>>>): Runtime => ({
  settings: process.env as Settings,
  games: new Map(Object.entries({ ...BUILT_IN_GAMES, ...games })),
  assets,
  lexicons: lexiconsIn([`${assets}/lexicons`]),
  aws: { requestHandler: requestHandler() },
  log: logToConsole,
  random: (below) => randomInt(below),
  now: Date.now,
});
