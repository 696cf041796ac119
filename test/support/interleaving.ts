import { expect, onTestFinished } from 'vitest';
import { matchKey } from '../../functions/features/matches/store/matches.ts';
import { queueEvent, socketEvent } from '../../infra/local/events.ts';
import { hastyAws, timeout } from './aws-faults.ts';
import { mislistings, misratings, readTable, silences, workPending } from './invariants.ts';
import { SECOND, startRig } from './rig.ts';

/** A rig for one test, in which the AWS SDK retries at once. */
export async function startHastyRig(options?) {
  const rig = await startRig({
    ...options,
    aws: hastyAws(),
    settings: { ALLOW_PRIVATE_WEBHOOKS: 'true' },
  });
  onTestFinished(rig.close);
  return rig;
}

export const faithfully = (call, next) => next(call);

/** Handles the next call that fits in a way of its own. Every other call, those made meanwhile too, goes through. */
export function onNext(rig, fits, handle) {
  rig.intercept = (call, next) => {
    if (!fits(call)) return next(call);
    rig.intercept = faithfully;
    return handle(call, next);
  };
}

/** Lets something else happen while a call is on its way to the store. */
export const overtake = (rig, fits, interlude) =>
  onNext(rig, fits, async (call, next) => {
    await interlude();
    return next(call);
  });

/** Applies a call, lets something else happen, and then loses the reply. */
export const loseReply = (rig, fits, interlude = () => {}) =>
  onNext(rig, fits, async (call, next) => {
    await next(call);
    await interlude();
    throw timeout();
  });

export const wakeUp = (rig, { id }) => {
  const body = JSON.stringify({ type: 'reconcile', ...matchKey(id) });
  return rig.handlers.jobs(queueEvent([{ id: 'wake-up', body, queue: 'jobs', dueAt: rig.now }]));
};

/** Has a job reconcile a game, late enough that it does not leave a milestone to the stream. */
export function reconcileNow(rig, game) {
  rig.now += 5 * SECOND;
  return wakeUp(rig, game);
}

/** Moves as a caller who sends no idempotency key. */
export const moveWithoutKey = (rig, { token }, game, move) =>
  rig.request('POST', `/v1/games/${game.id}/moves`, { token, body: { move } });

export async function ticketFor(rig, { token }) {
  return new URL((await rig.request('POST', '/v1/socket-tickets', { token })).json.url).search;
}

/** Opens a socket that is named after its player. */
export async function listen(rig, player) {
  const reply = await rig.handlers.socket(socketEvent('$connect', player.id, await ticketFor(rig, player)));
  expect(reply.statusCode).toBe(200);
}

/** Every game is rated once, listed rightly and announced to these listeners, and nothing is pending. */
export async function expectAllDone(rig, listeners = [], events = rig.pushes.map(asHeard)) {
  const contents = await readTable(rig);
  const ids = listeners.map(({ id }) => id);
  expect([
    ...workPending(contents, rig.now),
    ...misratings(contents),
    ...silences(contents, ids, events),
    ...(await mislistings(contents, rig.admin)),
  ]).toEqual([]);
}

const asHeard = (push) => ({ ...push, listener: push.connection });
