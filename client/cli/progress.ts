import { SingleBar } from 'cli-progress';
import { warn } from './terminal.ts';

const STEPS = 1000;
const LOG_EVERY_MS = 2000;

/** Tells on standard error how far a long piece of work has come. */
export interface Progress {
  /** Takes the share that is done, from 0 to 1. */
  show(share: number): void;
  /** Makes way for other output, until the next `show`. */
  hide(): void;
}

function bar(): Progress {
  const format = '[{bar}] {percentage}%, about {eta_formatted} left';
  // Without `linewrap`, an interrupt would leave the terminal's wrapping switched off.
  const drawn = new SingleBar({ format, etaBuffer: 200, clearOnComplete: true, linewrap: true });
  return {
    show: (share) => (drawn.isActive ? drawn.update(share * STEPS) : drawn.start(STEPS, share * STEPS)),
    hide: () => drawn.stop(),
  };
}

function lines(): Progress {
  let shownAt = Date.now();
  return {
    show(share) {
      if (Date.now() - shownAt < LOG_EVERY_MS) return;
      shownAt = Date.now();
      warn(`${Math.floor(100 * share)}% done`);
    },
    hide() {},
  };
}

/** A bar on a terminal, and now and then a line in a log. */
export function withProgress<T>(work: (progress: Progress) => T): T {
  const progress = process.stderr.isTTY ? bar() : lines();
  try {
    return work(progress);
  } finally {
    progress.hide();
  }
}
