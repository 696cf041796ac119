import { finish } from '../../review/review.ts';
import type { Trial } from './trial.ts';
import { insist, isPlain, same } from './values.ts';

/** A review is slow, and a few moves show whether it has the right form. */
const MOVES_REVIEWED = 6;

export async function checkReview({ game, world, seats, start, steps: all }: Trial): Promise<void> {
  const reviewer = await game.review?.();
  if (!reviewer) return;
  const steps = all.slice(0, MOVES_REVIEWED);
  const work = () => finish(reviewer.review({ start, steps }, { lexicons: world.lexicons }));
  const review = work();
  insist(isPlain(review), 'review must give a plain JSON object');
  insist(review.seats.length === seats.length, 'review must have an item for each seat');
  insist(
    same(
      review.moves.map(({ seat, move }) => [seat, move]),
      steps.map((step) => [step.seat, game.describe(step, { seats: [], over: true }).move]),
    ),
    'review must have an item for each step, with its seat and its move as describe writes it',
  );
  for (const { move, best, loss, verdict } of review.moves) {
    insist(loss >= 0, `review must give no loss below 0, as it does for "${move}"`);
    insist(
      (best !== move && best !== null) || (loss === 0 && verdict === null),
      `review must give no loss or verdict to a move that is the best or is not judged, as it does to "${move}"`,
    );
  }
  insist(same(review, work()), 'review must be the same each time: spend a budget of work, and use no clock or chance');
}
