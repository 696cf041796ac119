import type { Reference } from '../../platform/http/reference.ts';
import { createdPlayer, player, players, renewedToken } from './schemas.ts';

const params = { id: { description: "`me`, or a player's id", example: 'me' } };
const sample = { id: 'k7c2m9x4t1r8w5e3n6qa', name: 'player-one', ratings: {} };

export const reference = (): Reference => ({
  tag: 'Players',
  description:
    "A player sends their token as the bearer. The admin key is your application's own identity: it creates players, acts as any of them with the header `Act-As`, and reads every game.",
  operations: {
    createPlayer: {
      summary: 'Sign up, or create a player with the admin key',
      description: 'Unless sign-up is open, only the admin key may.',
      example: { body: { name: sample.name }, reply: { ...sample, token: `ym_${sample.id}_…` } },
      reply: createdPlayer,
      otherReplies: {
        200: { description: 'The player who has this `externalId` already, with no token', schema: player },
      },
    },
    getPlayer: {
      summary: 'Read a player and their ratings',
      description: 'Any player may read any other.',
      params,
      example: { reply: { ...sample, ratings: { chess: { rating: 1662, deviation: 290, games: 1 } } } },
      reply: player,
    },
    listPlayers: {
      summary: 'Find players by name',
      description: 'Only for the admin key. They come in the order of their names, and the list may lag a moment.',
      example: { token: '$ADMIN_KEY' },
      reply: players,
    },
    updatePlayer: {
      summary: 'Rename a player, suspend them or set their ratings',
      description:
        'A player may change only their own name, which leaderboards and unfinished games follow. A suspended player may read, resign, sign in and out and delete their account. Any other change is refused as `suspended`.',
      params,
      example: { body: { name: sample.name }, reply: { ...sample, suspended: false } },
      reply: player,
    },
    renewToken: {
      summary: 'Replace your token',
      description: 'Every other session ends at once, and its sockets hear nothing more. Webhooks stay.',
      params,
      reply: renewedToken,
    },
    deletePlayer: {
      summary: 'Delete a player',
      description: 'It resigns their games, and takes their name out of every game.',
      params,
    },
  },
  schemas: { Player: { schema: player } },
});
