import { type Match, seatsHeld } from '../../../../shared/match/match.ts';
import { describeChange } from '../../../../shared/match/messages.ts';
import { receiptFor, withReceipt } from '../../../../shared/match/receipts.ts';
import type { Moment } from '../../../../shared/match/referee.ts';
import { asOf, type MatchState } from '../../../../shared/match/state.ts';
import type { Verdict } from '../../../../shared/verdict.ts';
import type { Account } from '../../../platform/auth/accounts.ts';
import type { ApiContext } from '../../../platform/feature.ts';
import { digestOfBody, idempotencyKeyOf, keyReused } from '../../../platform/http/idempotency.ts';
import { orProblem } from '../../../platform/http/problem.ts';
import type { Request } from '../../../platform/http/request.ts';
import { digestOf } from '../../../platform/secrets.ts';
import { presentGame, viewerFor } from '../present.ts';
import type { Outcome } from '../replies.ts';
import { changeAndPush } from '../work/live.ts';
import type { FoundToChange } from './find.ts';

export type Decision = (current: MatchState, moment: Moment) => Verdict<Match>;

/** The receipts of a director or the application are kept apart, so that they push out no player's. */
const NO_SEAT = -1;

/** Applies a request unless its receipt is already in the match. Either way, tells what it did and how things stand. */
export async function applyOnce(
  request: Request,
  context: ApiContext,
  caller: Account,
  { stored, accounts }: FoundToChange,
  decide: Decision,
): Promise<Outcome> {
  const { key, given } = idempotencyKeyOf(request);
  const fingerprint = {
    key: digestOf(`${caller.id} ${key}`, 6),
    request: digestOfBody(request.body),
    given,
  };
  let logLength = 0;
  const { current } = await changeAndPush(context, { stored, accounts }, (before, moment) => {
    const receipt = receiptFor(before.match, fingerprint);
    if (receipt && receipt.request !== fingerprint.request) throw keyReused();
    if (receipt) {
      logLength = receipt.logLength;
      return undefined;
    }
    const after = orProblem(decide(before, moment));
    logLength = after.log.length;
    const [held, acting] = [seatsHeld(after, caller.id), after.log[before.match.log.length]?.seat];
    return withReceipt(after, fingerprint, held.find((seat) => seat === acting) ?? held[0] ?? NO_SEAT);
  });
  const message = describeChange(asOf(current, logLength), viewerFor(current, caller));
  return { message, game: presentGame(current, caller) };
}
