import { reviewFrom } from '../../functions/features/reviews/store.ts';
import { idIn } from '../../functions/platform/store/layout.ts';
import { movesOf } from '../../shared/match/state.ts';
import { operate } from './network.ts';

/** Stands in for the engines, which would take most of a run's time. What is tried here is the work around them. */
export const INSTANT_REVIEWER = {
  review: ({ steps }) => ({
    next: () => ({ done: true, value: { seats: [], moves: steps.map(({ seat }) => ({ seat })) } }),
  }),
};

/** By world, the games whose review the server said it would make. */
const promised = new WeakMap();

async function askForReview(world, player, game) {
  const { attempts } = await operate(world, player, (client) => client.requestReview(game));
  if (attempts.some(({ status }) => status === 202)) promised.set(world, [...(promised.get(world) ?? []), game.id]);
}

const reviewsIn = ({ items }) =>
  new Map(items.filter(({ pk }) => pk.startsWith('V#')).map((item) => [idIn(item.pk), reviewFrom(item)]));

/** Players ask for the review of the game that they last finished, often more than once. */
export const reviews = {
  habits(world, player) {
    const game = world.sightings.lastEnded.get(player.id);
    return [[['chess', 'crossword'].includes(game?.kind) ? 5 : 0, () => askForReview(world, player, game)]];
  },

  *audit(world, contents) {
    const stored = reviewsIn(contents);
    for (const id of promised.get(world) ?? []) {
      if (!stored.has(id)) yield { kind: 'lost', detail: `The review of ${id} was accepted, and is not there` };
    }
    for (const [id, { status, review }] of stored) {
      const moves = movesOf(contents.matches.find(({ match }) => match.id === id));
      if (status === 'pending') yield { kind: 'pending', detail: `The review of ${id} is still pending` };
      if (review && review.moves.length !== moves.length) {
        yield { kind: 'lost', detail: `The review of ${id} has ${review.moves.length} of its ${moves.length} moves` };
      }
    }
  },

  figures: (_, contents) => ({
    'games reviewed': [...reviewsIn(contents).values()].filter(({ status }) => status === 'done').length,
  }),
};
