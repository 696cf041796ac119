import { botLevels } from '../../../shared/match/bots.ts';
import { TILE_SET_NAMES } from '../../../shared/words/tiles.ts';
import type { Context } from '../../platform/feature.ts';
import { handler } from '../../platform/http/route.ts';
import { loadAll } from '../../platform/loader.ts';
import type { ToolReply } from './replies.ts';

export const health = handler({}, (): ToolReply<'health'> => ({ status: 'ok' }));

export const catalog = handler(
  {},
  async (_, { games, lexicons, settings }: Context): Promise<ToolReply<'catalog'>> => ({
    games: (await loadAll(games.values())).map((game) => ({
      kind: game.kind,
      seats: game.seats,
      bots: botLevels(game) > 0,
      botLevels: botLevels(game),
    })),
    tileSets: TILE_SET_NAMES,
    lexicons: lexicons.names,
    signup: settings.SIGNUP === 'open' ? 'open' : 'closed',
  }),
);
