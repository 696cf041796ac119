import { useLayoutEffect, useState } from 'preact/hooks';
import type { BoardProps } from '../game-ui.ts';

/** Letters are typed faster than they are answered, so each move waits for the one before it. */
export function useQueue({
  game,
  mayMove,
  sending,
  play,
}: BoardProps<'shortcut'>): [unanswered: string[], add: (move: string) => void] {
  const [queue, setQueue] = useState<readonly string[]>([]);
  useLayoutEffect(() => {
    const [first, ...rest] = queue;
    if (!mayMove || first === undefined) return;
    setQueue(rest);
    play(first);
  }, [mayMove, queue]);
  const unanswered = game.status === 'active' ? [...(sending === undefined ? [] : [sending]), ...queue] : [];
  return [unanswered, (move) => setQueue((earlier) => [...earlier, move])];
}
