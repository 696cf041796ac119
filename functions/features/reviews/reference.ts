import { LIMITS } from '../../../shared/limits.ts';
import { reviewSchema } from '../../../shared/review/schema.ts';
import type { Reference } from '../../platform/http/reference.ts';
import { reviewReply, reviewStatus } from './replies.ts';

const params = { id: { description: "The game's id", example: '$GAME' } };

export const reference = (): Reference => ({
  tag: 'Reviews',
  description:
    'A [review](#Review) judges each move of a game that is over against the best, and gives each seat an accuracy. Chess and crossword have one.',
  operations: {
    requestReview: {
      summary: "Ask for a game's review",
      description: `For its players and the admin key, once the game is over. It is worked out in the background, once: a repeat starts it again only if it failed. A player may have ${LIMITS.reviewsPerPlayer} waiting.`,
      params,
      example: { reply: { status: 'pending' } },
      reply: reviewStatus,
    },
    getReview: {
      summary: "Get a game's review",
      description: 'For anyone who may see the game. It is 404 until somebody has asked for it.',
      params,
      reply: reviewReply,
    },
  },
  schemas: { Review: { schema: reviewSchema } },
});
