import { type Joiner, join as joinMatch } from '../../../../shared/match/join.ts';
import { type Match, playersOf, seatsHeld } from '../../../../shared/match/match.ts';
import { UNRATED } from '../../../../shared/match/rating.ts';
import { type Account, ratingIn } from '../../../platform/auth/accounts.ts';
import { asPlayer } from '../../../platform/auth/caller.ts';
import type { ApiContext } from '../../../platform/feature.ts';
import { handler } from '../../../platform/http/route.ts';
import { checkMeeting } from '../followers.ts';
import type { GameReply } from '../replies.ts';
import { applyOnce } from './apply-once.ts';
import { findMatch } from './find.ts';
import { checkQuota } from './quotas.ts';

export const joinerOf = (player: Account, kind: string): Joiner => ({
  id: player.id,
  name: player.name,
  rating: Math.round((ratingIn(player, kind) ?? UNRATED).rating),
});

/** What may keep a player out of a match that would have them. */
export async function checkJoining(context: ApiContext, player: Account, match: Match): Promise<void> {
  if (seatsHeld(match, player.id).length > 0) return;
  await Promise.all([
    checkQuota(context.table, player.id, 'joined'),
    checkMeeting(context, player.id, playersOf(match)),
  ]);
}

export const join = handler({}, async (request, context: ApiContext): Promise<GameReply> => {
  const { caller, stored } = await findMatch(request, context);
  const player = asPlayer(caller);
  await checkJoining(context, player, stored.match);
  const joiner = joinerOf(player, stored.match.kind);
  const { game } = await applyOnce(request, context, player, { caller, stored }, (current, moment) =>
    joinMatch(current, joiner, moment),
  );
  return game;
});
