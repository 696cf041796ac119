import { seatsHeld } from '../../../../shared/match/match.ts';
import { describeChange } from '../../../../shared/match/messages.ts';
import { play } from '../../../../shared/match/referee.ts';
import { replay } from '../../../../shared/match/state.ts';
import type { Account } from '../../../platform/auth/accounts.ts';
import { asPlayer } from '../../../platform/auth/caller.ts';
import type { ApiContext } from '../../../platform/feature.ts';
import { orProblem } from '../../../platform/http/problem.ts';
import { handler } from '../../../platform/http/route.ts';
import { presentGame, viewerFor } from '../present.ts';
import type { Outcome } from '../replies.ts';
import { moveQuery, newMove } from '../requests/move.ts';
import { momentIn, upToDate } from '../store/changes.ts';
import type { StoredMatch } from '../store/matches.ts';
import { applyOnce, type Decision } from './apply-once.ts';
import { findMatchToChange } from './find.ts';

/** The game as it would stand. Even if the move would end it, it is shown as one in which secrets are kept. */
async function dryRun(context: ApiContext, caller: Account, stored: StoredMatch, decide: Decision): Promise<Outcome> {
  const { current } = await upToDate(context, stored);
  const after = replay(current.game, orProblem(decide(current, { ...momentIn(context, current.match), dryRun: true })));
  const viewer = { ...viewerFor(after, caller), over: false };
  return { message: describeChange(after, viewer), game: presentGame(after, caller, viewer) };
}

export const move = handler({ query: moveQuery, body: newMove }, async (request, context: ApiContext) => {
  const found = await findMatchToChange(request, context);
  const player = asPlayer(found.caller);
  const decide: Decision = (current, moment) =>
    play(current, seatsHeld(current.match, player.id), request.body, moment);
  if (request.query.dryRun) return dryRun(context, player, found.stored, decide);
  return applyOnce(request, context, player, found, decide);
});
