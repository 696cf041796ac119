import { LIMITS } from '../../../shared/limits.ts';
import { seatsHeld } from '../../../shared/match/match.ts';
import { isOver, movesOf } from '../../../shared/match/state.ts';
import { withCommas } from '../../../shared/text.ts';
import { isAdmin } from '../../platform/auth/accounts.ts';
import { signedIn } from '../../platform/auth/caller.ts';
import type { ApiContext } from '../../platform/feature.ts';
import { Problem } from '../../platform/http/problem.ts';
import { handler } from '../../platform/http/route.ts';
import type { Table } from '../../platform/store/table.ts';
import { findMatch, upToDate } from '../matches/index.ts';
import type { ReviewReply, ReviewStatus } from './replies.ts';
import { askedBy, queueReview, readReview } from './store.ts';

/** Counted from an index that lags, so a burst of requests can pass the limit by a little. */
async function checkWaiting(table: Table, player: string): Promise<void> {
  const limit = LIMITS.reviewsPerPlayer;
  const { entries } = await table.query(askedBy(player), limit);
  if (entries.length < limit) return;
  throw new Problem(
    'limit-reached',
    `You have ${limit} reviews waiting, which is the limit. Ask again when one is done`,
  );
}

export const requestReview = handler({}, async (request, context: ApiContext): Promise<ReviewStatus> => {
  const found = await findMatch(request, context);
  const caller = signedIn(found.caller);
  const { current } = await upToDate(context, found.stored);
  const { game, match } = current;
  if (!game.review) throw new Problem('not-found', `A game of ${game.kind} has no review`);
  if (!isAdmin(caller) && seatsHeld(match, caller.id).length === 0) {
    throw new Problem('forbidden', "Only the game's players and the admin key may ask for its review");
  }
  if (!isOver(current)) throw new Problem('action-not-allowed', 'A game can be reviewed only once it is over');
  if (movesOf(current).length > LIMITS.movesPerReview) {
    throw new Problem('too-large', `A review covers at most ${withCommas(LIMITS.movesPerReview)} moves`);
  }
  const known = await readReview(context.table, match.id);
  if (known && known.status !== 'failed') return { status: known.status };
  if (!isAdmin(caller)) await checkWaiting(context.table, caller.id);
  await queueReview(context, match.id, caller.id);
  return { status: 'pending' };
});

export const getReview = handler({}, async (request, context: ApiContext): Promise<ReviewReply> => {
  const { id } = (await findMatch(request, context)).stored.match;
  const stored = await readReview(context.table, id);
  if (!stored) throw new Problem('not-found', `Nobody has asked for a review of game ${id}`);
  return stored.status === 'done' ? { status: 'done', ...stored.review } : { status: stored.status };
});
