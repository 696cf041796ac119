import { act as actOn } from '../../../../shared/match/actions.ts';
import { type Match, seatsHeld } from '../../../../shared/match/match.ts';
import { describeChange } from '../../../../shared/match/messages.ts';
import { receiptFor, withReceipt } from '../../../../shared/match/receipts.ts';
import { join as joinMatch, type Moment, play } from '../../../../shared/match/referee.ts';
import { asOf, type MatchState, replay } from '../../../../shared/match/state.ts';
import type { Verdict } from '../../../../shared/verdict.ts';
import { type Account, isAdmin } from '../../../platform/auth/accounts.ts';
import { asPlayer, signedIn } from '../../../platform/auth/caller.ts';
import type { ApiContext } from '../../../platform/feature.ts';
import { digestOfBody, idempotencyKeyOf, keyReused } from '../../../platform/http/idempotency.ts';
import { orProblem } from '../../../platform/http/problem.ts';
import type { Request } from '../../../platform/http/request.ts';
import { handler } from '../../../platform/http/route.ts';
import { digestOf } from '../../../platform/secrets.ts';
import { actorFor, presentGame, viewerFor } from '../present.ts';
import type { GameReply, Outcome } from '../replies.ts';
import { moveQuery, newAction, newMove } from '../requests/play.ts';
import { change, momentIn, upToDate } from '../store/changes.ts';
import type { StoredMatch } from '../store/matches.ts';
import { findMatch } from './find.ts';
import { checkQuota } from './quotas.ts';

type Decision = (current: MatchState, moment: Moment) => Verdict<Match>;

/** Applies a request unless its receipt is already in the match. Either way, tells what it did and how things stand. */
async function applyOnce(
  request: Request,
  context: ApiContext,
  caller: Account,
  stored: StoredMatch,
  decide: Decision,
): Promise<Outcome> {
  const { key, given } = idempotencyKeyOf(request);
  const fingerprint = {
    key: digestOf(`${caller.id} ${key}`, 6),
    request: digestOfBody(request.body),
    // The application has no seat, and its abort is the last change, so its key need not push out a player's.
    given: given && !isAdmin(caller),
  };
  let logLength = 0;
  const { current } = await change(context, stored, (before, moment) => {
    const receipt = receiptFor(before.match, fingerprint);
    if (receipt && receipt.request !== fingerprint.request) throw keyReused();
    if (receipt) {
      logLength = receipt.logLength;
      return undefined;
    }
    const after = orProblem(decide(before, moment));
    logLength = after.log.length;
    return withReceipt(after, fingerprint, after.log[before.match.log.length]?.seat ?? 0);
  });
  const message = describeChange(asOf(current, logLength), viewerFor(current, caller));
  return { message, game: presentGame(current, caller) };
}

/** The game as it would stand. Even if the move would end it, it is shown as one in which secrets are kept. */
async function dryRun(context: ApiContext, caller: Account, stored: StoredMatch, decide: Decision): Promise<Outcome> {
  const { current } = await upToDate(context, stored);
  const after = replay(current.game, orProblem(decide(current, { ...momentIn(context, current.match), dryRun: true })));
  const viewer = { ...viewerFor(after, caller), over: false };
  return { message: describeChange(after, viewer), game: presentGame(after, caller, viewer) };
}

export const move = handler({ query: moveQuery, body: newMove }, async (request, context: ApiContext) => {
  const { caller, stored } = await findMatch(request, context);
  const player = asPlayer(caller);
  const decide: Decision = (current, moment) =>
    play(current, seatsHeld(current.match, player.id), request.body, moment);
  if (request.query.dryRun) return dryRun(context, player, stored, decide);
  return applyOnce(request, context, player, stored, decide);
});

export const join = handler({}, async (request, context: ApiContext): Promise<GameReply> => {
  const { caller, stored } = await findMatch(request, context);
  const player = asPlayer(caller);
  if (seatsHeld(stored.match, player.id).length === 0) await checkQuota(context.table, player.id, 'joined');
  return (await applyOnce(request, context, player, stored, (current, { now }) => joinMatch(current, player, now)))
    .game;
});

export const act = handler({ body: newAction }, async (request, context: ApiContext) => {
  const { caller, stored } = await findMatch(request, context);
  const actor = request.body.action === 'abort' ? signedIn(caller) : asPlayer(caller);
  return applyOnce(request, context, actor, stored, (current, moment) =>
    actOn(current, actorFor(current.match, actor), request.body, moment),
  );
});
