import type { Runtime } from '../../functions/platform/runtime.ts';

/** Requests here share one core, so a crowd racing for an item would spend it all on losing. They queue instead. */
export function turns(): NonNullable<Runtime['takeTurn']> {
  const lastInLine = new Map<string, Promise<void>>();
  return async (key) => {
    const ahead = lastInLine.get(key);
    let end = () => {};
    const ended = new Promise<void>((resolve) => {
      end = resolve;
    });
    lastInLine.set(key, ended);
    await ahead;
    return () => {
      if (lastInLine.get(key) === ended) lastInLine.delete(key);
      end();
    };
  };
}
