import type { Reference } from '../../platform/http/reference.ts';
import { page } from '../../platform/http/schemas.ts';
import { pastRating, rankedPlayer } from './schemas.ts';

export const reference = (): Reference => ({
  tag: 'Ratings',
  description:
    'A game created with `rated` counts once it is finished, if every seat has moved. With three or more seats it is still one game, with a result between each two by `place`.',
  operations: {
    leaderboard: {
      summary: 'List the rated players, best first',
      description: 'One rated game puts a player on it, unless they are suspended.',
      params: { kind: { description: 'A kind of game', example: 'chess' } },
      example: {
        reply: { items: [{ player: 'k7c2m9x4t1r8w5e3n6qa', name: 'player-one', rating: 1662, games: 1 }], next: null },
      },
      reply: page(rankedPlayer),
    },
    ratingHistory: {
      summary: "List a player's rating after each game",
      description: "Newest first. A corrected result moves its own item, and an annulled game's is left out.",
      params: {
        id: { description: "`me`, or a player's id", example: 'me' },
        kind: { description: 'A kind of game', example: 'chess' },
      },
      example: { reply: { items: [{ rating: 1662, at: '2026-01-01T12:00:00.000Z' }], next: null } },
      reply: page(pastRating),
    },
  },
});
