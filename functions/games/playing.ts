import { act as actOn } from '../../shared/match/actions.ts';
import { type Match, seatsHeld, seatsOffered } from '../../shared/match/match.ts';
import { describeChange } from '../../shared/match/messages.ts';
import { receiptFor, withReceipt } from '../../shared/match/receipts.ts';
import { join as joinMatch, type Moment, play } from '../../shared/match/referee.ts';
import { asOf, type MatchState, replay } from '../../shared/match/state.ts';
import type { ReplyOf } from '../api/replies.ts';
import { orProblem } from '../http/problem.ts';
import type { Request } from '../http/request.ts';
import type { Responder } from '../http/serve.ts';
import { digestOf } from '../secrets.ts';
import type { Account } from '../store/accounts.ts';
import { change } from '../store/changes.ts';
import type { FiledMatch } from '../store/matches.ts';
import { asPlayer, type Context, isAdmin, visit } from './caller.ts';
import { digestOfBody, keyOf, keyReused } from './idempotency.ts';
import { presentGame, viewerFor } from './present.ts';
import { checkRoom } from './quotas.ts';

type Outcome = ReplyOf<'move'>;
type Decision = (standing: MatchState, moment: Moment) => Match;

/** Applies a request unless its receipt is already in the match. Either way, tells what it did and how things stand. */
async function applyOnce(
  request: Pick<Request, 'headers' | 'body'>,
  context: Context,
  { caller, filed }: { caller: Account; filed: FiledMatch },
  decide: Decision,
): Promise<Outcome> {
  const { key, given } = keyOf(request);
  const fingerprint = {
    key: digestOf(`${caller.id} ${key}`, 6),
    request: digestOfBody(request.body),
    // The application has no seat, and its abort is the last change, so its key need not push out a player's.
    given: given && !isAdmin(caller),
  };
  let logLength = 0;
  const { standing } = await change(context, filed, (before, moment) => {
    const receipt = receiptFor(before.match, fingerprint);
    if (receipt && receipt.request !== fingerprint.request) throw keyReused();
    if (receipt) {
      logLength = receipt.logLength;
      return undefined;
    }
    const after = decide(before, moment);
    const { seat } = after.log[before.match.log.length]!;
    logLength = after.log.length;
    return withReceipt(after, fingerprint, seat);
  });
  const message = describeChange(asOf(standing, logLength), viewerFor(standing, caller));
  return { message, game: presentGame(standing, caller) };
}

/** The game as it would stand. Even if the move would end it, it is shown as one in which secrets are kept. */
async function rehearse(context: Context, caller: Account, filed: FiledMatch, decide: Decision): Promise<Outcome> {
  let imagined: MatchState | undefined;
  await change(context, filed, (standing, moment) => {
    imagined = replay(standing.game, decide(standing, { ...moment, dryRun: true }));
    return undefined;
  });
  const viewer = { ...viewerFor(imagined!, caller), over: false };
  return { message: describeChange(imagined!, viewer), game: presentGame(imagined!, caller, viewer) };
}

export const move: Responder<'move', Context> = async (request, context) => {
  const { caller, filed } = await visit(request, context);
  const player = asPlayer(caller!);
  const decide: Decision = (standing, moment) =>
    orProblem(play(standing, seatsHeld(standing.match, player.id), request.body, moment));
  if (request.query.dryRun) return rehearse(context, player, filed, decide);
  return applyOnce(request, context, { caller: player, filed }, decide);
};

export const join: Responder<'join', Context> = async (request, context) => {
  const { caller, filed } = await visit(request, context);
  const player = asPlayer(caller!);
  if (seatsHeld(filed.match, player.id).length === 0) await checkRoom(context.table, player, 'joined');
  const decide: Decision = (standing, { now }) => orProblem(joinMatch(standing, player, now));
  return (await applyOnce(request, context, { caller: player, filed }, decide)).game;
};

export const act: Responder<'act', Context> = async (request, context) => {
  const visitor = await visit(request, context);
  const caller = request.body.action === 'abort' ? visitor.caller! : asPlayer(visitor.caller!);
  return applyOnce(request, context, { ...visitor, caller }, (standing, moment) => {
    const { match } = standing;
    const actor = {
      seats: seatsHeld(match, caller.id),
      invitedTo: seatsOffered(match, caller.id),
      isAdmin: isAdmin(caller),
    };
    return orProblem(actOn(standing, actor, request.body, moment));
  });
};
