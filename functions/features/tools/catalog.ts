import * as z from 'zod/mini';
import type { Game } from '../../../shared/games/game.ts';
import { botLevels } from '../../../shared/match/bots.ts';
import { MAX_SEATS } from '../../../shared/match/match.ts';
import { TILE_SET_NAMES } from '../../../shared/words/tiles.ts';
import type { Context } from '../../platform/feature.ts';
import { handler } from '../../platform/http/route.ts';
import { loadAll } from '../../platform/loader.ts';
import type { Settings } from '../../platform/runtime.ts';
import type { ToolReply } from './replies.ts';

export const health = handler({}, (): ToolReply<'health'> => ({ status: 'ok' }));

function optionsSchemaOf({ schemas }: Game): Record<string, unknown> {
  try {
    return z.toJSONSchema(schemas?.options ?? z.strictObject({}), { io: 'input', unrepresentable: 'any' });
  } catch {
    // Every client starts from the catalog, so one game's schema must not fail it. This one allows anything.
    return {};
  }
}

const providerIn = ({ OIDC_ISSUER: issuer, OIDC_CLIENT_ID: clientId }: Settings): ToolReply<'catalog'>['oidc'] =>
  issuer && clientId ? { issuer, clientId } : null;

export const catalog = handler(
  {},
  async (_, { games, lexicons, settings }: Context): Promise<ToolReply<'catalog'>> => ({
    games: (await loadAll(games.values())).map((game) => ({
      kind: game.kind,
      seats: { min: game.seats.min, max: Math.min(game.seats.max, MAX_SEATS) },
      bots: botLevels(game) > 0,
      botLevels: botLevels(game),
      picture: game.picture !== undefined,
      review: game.review !== undefined,
      secrets: game.redeal !== undefined,
      optionsSchema: optionsSchemaOf(game),
    })),
    tileSets: TILE_SET_NAMES,
    lexicons: lexicons.names,
    signup: settings.SIGNUP === 'open' || settings.SIGNUP === 'oidc' ? settings.SIGNUP : 'closed',
    oidc: providerIn(settings),
  }),
);
