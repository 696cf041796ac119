import type { output } from 'zod/v4/core';
import { type ActionRequest, act as actOn } from '../../../../shared/match/actions.ts';
import { DIRECTOR_ACTIONS, type DirectorRequest, direct } from '../../../../shared/match/directing.ts';
import { asPlayer, refuseIfSuspended, signedIn } from '../../../platform/auth/caller.ts';
import type { ApiContext } from '../../../platform/feature.ts';
import { Problem } from '../../../platform/http/problem.ts';
import { handler } from '../../../platform/http/route.ts';
import { actorFor, callerFor } from '../present.ts';
import { newAction } from '../requests/act.ts';
import { applyOnce } from './apply-once.ts';
import { findMatchToChange } from './find.ts';

type NewAction = output<typeof newAction>;

/** The details that each of a director's actions needs. It takes no others. */
const DETAILS: Partial<Record<NewAction['action'], readonly string[]>> = {
  adjudicate: ['winners'],
  annul: [],
  'add-time': ['seat', 'seconds'],
  pause: ['seconds'],
  resume: [],
};

function checkDetails(body: NewAction): asserts body is ActionRequest | DirectorRequest {
  const { action, version, ...given } = body;
  const needed = DETAILS[action];
  const extra = Object.keys(given).find((name) => !(needed ?? ['seat', 'move']).includes(name));
  if (extra) throw new Problem('invalid-request', `${extra}: ${action} does not take this`);
  const missing = needed?.find((name) => !(name in given));
  if (missing) throw new Problem('invalid-request', `${missing}: ${action} needs this`);
}

const isDirecting = (request: ActionRequest | DirectorRequest): request is DirectorRequest =>
  DIRECTOR_ACTIONS.some((action) => action === request.action);

export const act = handler({ body: newAction }, async (request, context: ApiContext) => {
  const body: NewAction = request.body;
  checkDetails(body);
  const found = await findMatchToChange(request, context);
  const { caller } = found;
  if (body.action !== 'resign') refuseIfSuspended(caller);
  const actor = body.action === 'abort' || isDirecting(body) ? signedIn(caller) : asPlayer(caller);
  return applyOnce(request, context, actor, found, (current, moment) =>
    isDirecting(body)
      ? direct(current, callerFor(actor), body, moment)
      : actOn(current, actorFor(current.match, actor), body, moment),
  );
});
