import type { $ZodType } from 'zod/v4/core';
import type { Reference } from '../../platform/http/reference.ts';
import { loadReplies } from '../matches/index.ts';

const reference = (game: $ZodType): Reference => ({
  tag: 'Seeks',
  description: 'A seek finds an opponent who wants the same `kind`, `options`, `clock` and `rated`.',
  operations: {
    seek: {
      summary: 'Seek a game for two',
      description:
        "If someone waits on the same terms, and each is in the other's range, you get their game, now running. Otherwise you get a waiting one, which is in the lobby and can be aborted. Chance decides who starts.",
      example: { body: { kind: 'chess', clock: { initialSeconds: 600, incrementSeconds: 5 }, rated: true } },
      reply: game,
      otherReplies: {
        200: { description: 'Someone was waiting, or you were waiting on these terms already', schema: game },
      },
    },
  },
});

export async function loadReference(): Promise<() => Reference> {
  const { game } = await loadReplies();
  return () => reference(game);
}
