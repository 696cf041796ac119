import { setTimeout } from 'node:timers';
import { setImmediate as drain } from 'node:timers/promises';

/** Real time. A task that neither ends nor asks for a turn within it is stuck. */
const PATIENCE_MS = 60_000;

/**
 * Runs many tasks on a simulated clock, one step at a time. After each step it waits until that task has ended or
 * asked for another turn, so the order of everything follows from the delays asked for, and never from real timing.
 */
export class Scheduler {
  /** The task whose step is being taken. Whatever asks for a turn meanwhile is part of it. */
  current;
  #clock;
  #agenda = [];
  #stirred = () => {};
  #failure;

  constructor(clock) {
    this.#clock = clock;
  }

  /** Starts a task after a delay, and gives what it gives. */
  spawn(work, delay = 0) {
    const task = { waits: 0, isOver: false, isReturning: false, hasCrashed: false };
    const outcome = this.#book(task, delay).then(work);
    const end = () => {
      task.isOver = true;
      this.#stirred();
    };
    outcome.catch((error) => (this.#failure ??= error)).then(end);
    return outcome;
  }

  /** After a delay, does something while everything else stands still. */
  step(delay, action) {
    return this.#book(this.current, delay, action);
  }

  sleep(delay) {
    return this.step(delay);
  }

  /** Waits for another task. */
  async join(outcome) {
    const task = this.current;
    task.waits++;
    this.#stirred();
    const value = await outcome;
    task.waits--;
    return this.#book(task, 0, () => value);
  }

  /** Says that the present task is about to ask for a turn, though a real timer comes first. */
  expectReturn() {
    this.current.isReturning = true;
  }

  /** Takes steps until no task is left. */
  async run() {
    while (this.#agenda.length > 0 && !this.#failure) {
      const { task, dueAt, action, resolve, reject } = this.#agenda.pop();
      this.#clock.now = Math.max(this.#clock.now + 1, dueAt);
      this.current = task;
      task.waits--;
      await (async () => action?.())().then(resolve, reject);
      await this.#untilStill(task);
    }
    if (this.#failure) throw this.#failure;
  }

  #book(task, delay, action) {
    return new Promise((resolve, reject) => {
      const dueAt = this.#clock.now + delay;
      const place = this.#agenda.findLastIndex((other) => other.dueAt > dueAt) + 1;
      this.#agenda.splice(place, 0, { task, dueAt, action, resolve, reject });
      task.waits++;
      task.isReturning = false;
      this.#stirred();
    });
  }

  async #untilStill(task) {
    await drain();
    while (task.isReturning || !(task.isOver || task.waits > 0)) {
      await new Promise((resolve, reject) => {
        const timer = setTimeout(() => reject(new Error('A task is stuck outside the scheduler')), PATIENCE_MS);
        this.#stirred = () => resolve(clearTimeout(timer));
      });
      await drain();
    }
  }
}
