import type { Reference } from '../../platform/http/reference.ts';
import { page } from '../../platform/http/schemas.ts';
import { rankedPlayer } from './schemas.ts';

export const reference = (): Reference => ({
  tag: 'Ratings',
  description:
    'A game created with `rated` counts once it is finished, if every seat has moved. With three or more seats it is still one game, with a result between each two by `place`.',
  operations: {
    leaderboard: {
      summary: 'List the rated players, best first',
      description: 'One rated game puts a player on it.',
      params: { kind: { description: 'A kind of game', example: 'chess' } },
      example: {
        reply: { items: [{ player: 'k7c2m9x4t1r8w5e3n6qa', name: 'player-one', rating: 1662, games: 1 }], next: null },
      },
      reply: page(rankedPlayer),
    },
  },
});
