import type { Reference } from '../../platform/http/reference.ts';
import { page } from '../../platform/http/schemas.ts';
import { message } from './schemas.ts';

const params = { id: { description: "The game's id", example: '$GAME' } };

export const reference = (): Reference => ({
  tag: 'Messages',
  description:
    "A game's players may write to each other before, during and after it. Only they and the admin key read what they wrote. A message leaves the game's `version` alone.",
  operations: {
    sendMessage: {
      summary: 'Write to the other players',
      description:
        'They get the [event](#Event) `game.message`. Each player may send 200 in a game. It is 403 if one of the others has blocked you.',
      params,
      example: { body: { text: 'Good luck' } },
      reply: message,
    },
    listMessages: {
      summary: "List a game's messages",
      description: 'Oldest first. To get only the new ones, pass the last `number` that you have as `after`.',
      params,
      reply: page(message),
    },
  },
  schemas: { Message: { schema: message } },
});
