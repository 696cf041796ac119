import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from '../parts/form.tsx';
import type { Stepping } from './use-history.ts';

/** They are kept above all that changes with the position, so that they stay under the finger. */
export function Steps({ history, isMyTurn }: { history: Stepping; isMyTurn?: boolean }): JSX.Element {
  const { at, length, stepTo } = history;
  const steps = [
    ['First position', 'M6 5v14M18 5l-7 7 7 7', 0],
    ['Previous move', 'M15 5l-7 7 7 7', Math.max(0, at - 1)],
    ['Next move', 'M9 5l7 7-7 7', Math.min(length, at + 1)],
    ['Latest position', 'M18 5v14M6 5l7 7-7 7', length],
  ] as const;
  // A board, a field and a dialog have their own use for the arrow keys.
  useLayoutEffect(() => {
    function step({ key, target, altKey, metaKey }: KeyboardEvent): void {
      if (altKey || metaKey || (target instanceof Element && target.closest('.grid, input, select, textarea, dialog')))
        return;
      if (key === 'ArrowLeft' || key === 'ArrowRight') stepTo(at + (key === 'ArrowLeft' ? -1 : 1));
    }
    addEventListener('keydown', step);
    return () => removeEventListener('keydown', step);
  });
  return (
    <div class="steps">
      {steps.map(([label, sign, count]) => (
        <Button
          key={label}
          primary={label === 'Latest position' && at < count && isMyTurn}
          label={label}
          disabled={count === at}
          onClick={() => stepTo(count)}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={sign} />
          </svg>
        </Button>
      ))}
    </div>
  );
}
