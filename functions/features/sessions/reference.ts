import { LIMITS } from '../../../shared/limits.ts';
import type { Reference } from '../../platform/http/reference.ts';
import { createdSession, session, sessions } from './schemas.ts';

const [id, player] = ['p3v8d1h6z9b4y7f2s5gj', 'k7c2m9x4t1r8w5e3n6qa'];

export const reference = (): Reference => ({
  tag: 'Sessions',
  description: "A session is one of a player's tokens. Give each device its own, so that it can be signed out alone.",
  operations: {
    createSession: {
      summary: 'Get a further token, or sign in with an ID token',
      description: `With a token or \`Act-As\`, it is for that player. With an OpenID Connect ID token, it is for the player whose \`externalId\` is \`ISSUER#SUB\`, who is created at first sight unless sign-up is closed. A player has at most ${LIMITS.sessionsPerPlayer}: the oldest gives way, but never the sign-up token or the caller's.`,
      example: { token: '$TOKEN', body: { label: 'phone' }, reply: { id, token: `ym_${player}_…`, player } },
      reply: createdSession,
    },
    listSessions: {
      summary: 'List your sessions',
      description: 'Oldest first, with the sign-up token among them.',
      reply: sessions,
    },
    endSession: {
      summary: 'End a session',
      description: 'Its token stops working at once, and its sockets hear nothing more.',
      params: { id: { description: "`current`, or a session's id", example: 'current' } },
    },
  },
  schemas: { Session: { schema: session } },
});
