import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { serverNow } from '../network/server-time.ts';

const TICK_MS = 200;
const LOW_MS = 20_000;

interface Props {
  readonly remainingMs: number;
  /** Null while it is stopped. */
  readonly deadline: string | null;
  /** With less than this left it warns. */
  readonly lowMs?: number;
}

function face(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  if (hours > 0) return `${hours}h ${minutes % 60}m`;
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

export function Clock({ remainingMs, deadline, lowMs = LOW_MS }: Props): JSX.Element {
  const left = () => Math.max(0, Math.min(remainingMs, deadline ? Date.parse(deadline) - serverNow() : remainingMs));
  const [, redraw] = useState('');
  useEffect(() => {
    const ticking = deadline ? setInterval(() => redraw(face(left())), TICK_MS) : undefined;
    return () => clearInterval(ticking);
  }, [deadline, remainingMs]);
  return (
    <span class={left() < lowMs ? 'clock low' : 'clock'} role="timer">
      {face(left())}
    </span>
  );
}
