import type { Reference } from '../../platform/http/reference.ts';
import { ticket } from './schemas.ts';

export const reference = (): Reference => ({
  tag: 'Sockets',
  description:
    'A socket is pushed an [event](#Event) for each change. Events are not kept while it is closed, so read your games after each connection.',
  operations: {
    createSocketTicket: {
      summary: 'Get a single-use WebSocket address',
      description:
        "With a token and no `game`, it carries the events of all your games. With a `game`, it carries only that game's, as someone with no seat sees them.",
      example: { token: '$TOKEN' },
      reply: ticket,
    },
  },
});
