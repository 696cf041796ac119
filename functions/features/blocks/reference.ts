import type { Reference } from '../../platform/http/reference.ts';
import { page } from '../../platform/http/schemas.ts';
import { block } from './schemas.ts';

export const reference = (): Reference => ({
  tag: 'Blocks',
  description:
    'Someone you have blocked cannot invite you, join your games, ask you for a rematch or write to you (403), and no seek pairs the two of you.',
  operations: {
    block: {
      summary: 'Block a player',
      description: 'You may block up to 100. Games under way go on. Blocking someone twice changes nothing.',
      example: { body: { player: 'PLAYER_ID' } },
      reply: block,
    },
    listBlocks: {
      summary: 'List the players you have blocked',
      description: 'The last blocked comes first. Nobody can list who has blocked them.',
      reply: page(block),
    },
    unblock: {
      summary: 'Unblock a player',
      description: 'It is 204 also if they were not blocked.',
      params: { player: { description: "The blocked player's id", example: '$PLAYER' } },
    },
  },
  schemas: { Block: { schema: block } },
});
