import { expect } from 'vitest';
import { crash } from './aws-faults.ts';
import { faithfully } from './interleaving.ts';

const MOST_CALLS = 60;

/** Runs a scene for each AWS call of the work that it hands to `run`, until the work ends before that call. */
async function atEveryCall(rig, scene, interfere) {
  let [nth, wasReached] = [0, true];
  async function run(work, ...rest) {
    let calls = 0;
    rig.intercept = (call, next) => (calls++ < nth ? next(call) : interfere(call, next, ...rest));
    const outcome = await work().catch((error) => error);
    rig.intercept = faithfully;
    wasReached = calls > nth;
    return outcome;
  }
  for (; wasReached && nth < MOST_CALLS; nth++) await scene(run);
  expect(nth).toBeGreaterThan(3);
  expect(nth).toBeLessThan(MOST_CALLS);
}

/** The scene is given `stop(work)`, which has the work's function stop dead at the first call, then the second, and so on. */
export const stoppingAtEveryCall = (rig, scene) => atEveryCall(rig, scene, () => Promise.reject(crash()));

/** The scene is given `race(work, rival)`, which lets the rival run to its end before each of the work's calls in turn. */
export const racingAtEveryCall = (rig, scene) =>
  atEveryCall(
    rig,
    (run) =>
      scene(async (work, rival) => {
        const runs = [];
        const runOnce = () => (runs[0] ??= rival().catch((error) => error));
        return [await run(work, runOnce), await runOnce()];
      }),
    async (call, next, runRival) => {
      rig.intercept = faithfully;
      await runRival();
      return next(call);
    },
  );
