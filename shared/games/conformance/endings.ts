// The steps that the hosts ask a game for, and no player makes: dropping out, concluding and charging for overtime.
import { faultInTurn } from '../../match/soundness.ts';
import { seatsToMove } from '../../match/state.ts';
import type { Step } from '../game.ts';
import { checkScores, checkView, historyOf, stepOf, type Trial, viewersOf } from './trial.ts';
import { insist, same, stored } from './values.ts';

const OVERTIME_MS = 61_000;

/** The seats to move drop out one after another, as when they run out of time together, while two others remain. */
export function checkDropOut(trial: Trial, before: unknown): void {
  const { game, world, seats } = trial;
  if (!game.dropOut) return;
  let [state, inPlay] = [before, seats];
  for (const seat of seatsToMove(game, before).slice(0, Math.max(0, seats.length - 2))) {
    state = game.apply(state, stored(game.dropOut(state, seat, world), 'dropOut'));
    inPlay = inPlay.filter((other) => other !== seat);
    checkScores(trial, state);
    if (game.result(state)) continue;
    const part = game.toMove ? 'toMove' : 'turn';
    insist(!seatsToMove(game, state).includes(seat), `${part} must pass over a seat once its dropOut is applied`);
    const fault = faultInTurn(game, state, inPlay);
    insist(!fault, `${fault}, also after a dropOut`);
  }
}

/** Shows everyone a match that these last steps have ended. */
function checkShown(trial: Trial, last: readonly Step[], state: unknown, source: string): void {
  const { game, seats, steps } = trial;
  const result = game.result(state) ?? { winners: [], reason: 'agreement' };
  const history = { ...historyOf(trial, [...steps, ...last]), result };
  checkScores(trial, state);
  for (const viewer of viewersOf(seats, true)) {
    checkView(game, state, viewer);
    insist(game.record?.write(history, viewer) ?? true, `record.write must give text after a step from ${source}`);
  }
}

/** Charges a match that has ended here, after any conclusion. */
export function checkOvertime(trial: Trial, state: unknown, conclusion: readonly Step[] = []): void {
  const { game, seats, steps } = trial;
  if (!game.chargeOvertime) return;
  function charge(late?: number): Step | undefined {
    const overtimeMs = seats.map((seat) => (seat === late ? OVERTIME_MS : 0));
    const move = game.chargeOvertime?.(state, overtimeMs) ?? null;
    return move === null ? undefined : stepOf(game, state, late ?? 0, stored(move, 'chargeOvertime'));
  }
  const free = charge();
  insist(
    !free || same(game.scores?.(free.after), game.scores?.(state)),
    'chargeOvertime must give null when no seat ran past zero',
  );
  const step = charge(steps.length % seats.length);
  if (!step) return;
  insist(
    !game.result(state) || game.result(step.after),
    'result must still end the game after a step from chargeOvertime',
  );
  for (const viewer of viewersOf(seats, true)) {
    insist(game.describe(step, viewer).message, 'describe must give a message for a step from chargeOvertime');
  }
  checkShown(trial, [...conclusion, step], step.after, 'chargeOvertime');
}

/** Ends the match here, as a resignation would. */
export function checkConclude(trial: Trial, state: unknown): void {
  const { game, world } = trial;
  const move = game.conclude?.(state, world) ?? null;
  const step = move === null ? undefined : stepOf(game, state, game.turn(state), stored(move, 'conclude'));
  if (step) checkShown(trial, [step], step.after, 'conclude');
  checkOvertime(trial, step ? step.after : state, step && [step]);
}
