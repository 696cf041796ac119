import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Message } from '../../sdk/types.ts';
import { savedStore, useStore } from '../store.ts';

const GAMES_REMEMBERED = 200;

/** The number of the last message read in each game, with the game last read at the end. */
const lastRead = savedStore<readonly (readonly [game: string, number: number])[]>('localStorage', 'read', []);

function markRead(game: string, number: number): void {
  lastRead.set([...lastRead.value.filter(([id]) => id !== game), [game, number] as const].slice(-GAMES_REMEMBERED));
}

/** Whether some of an element is in the window, in a tab that is shown. */
function useInSight(target: RefObject<Element | null>): boolean {
  const [isInWindow, setInWindow] = useState(false);
  const [isShown, setShown] = useState(!document.hidden);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setInWindow(entries.at(-1)?.isIntersecting ?? false));
    const follow = () => setShown(!document.hidden);
    if (target.current) observer.observe(target.current);
    document.addEventListener('visibilitychange', follow);
    return () => {
      observer.disconnect();
      document.removeEventListener('visibilitychange', follow);
    };
  }, []);
  return isInWindow && isShown;
}

/** Those of the others' messages that have come since their list was last in sight. */
export function useUnread(game: string, theirs: readonly Message[], list: RefObject<Element | null>): Message[] {
  const isInSight = useInSight(list);
  const [, read = 0] = useStore(lastRead).find(([id]) => id === game) ?? [];
  const latest = theirs.at(-1)?.number ?? 0;
  useEffect(() => {
    if (isInSight && latest > read) markRead(game, latest);
  }, [isInSight, latest]);
  return isInSight ? [] : theirs.filter(({ number }) => number > read);
}
