import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../../sdk/types.ts';

const TICK_MS = 200;
const LOW_MS = 20_000;

let serverAheadMs = 0;

/** A change that has just been answered tells the server's time, which this device's clock may be far from. */
export function setClockBy({ updatedAt }: Game): void {
  serverAheadMs = Date.parse(updatedAt) - Date.now();
}

function face(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  const [days, hours, minutes] = [86_400, 3600, 60].map((unit) => Math.floor(seconds / unit)) as [
    number,
    number,
    number,
  ];
  if (days > 0) return `${days}d ${hours % 24}h`;
  if (hours > 0) return `${hours}h ${minutes % 60}m`;
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

export function Clock({ remainingMs, deadline }: { remainingMs: number; deadline: string | null }): JSX.Element {
  const [, redraw] = useState(0);
  useEffect(() => {
    const ticking = deadline ? setInterval(() => redraw(Date.now()), TICK_MS) : undefined;
    return () => clearInterval(ticking);
  }, [deadline]);
  const untilDeadline = deadline ? Date.parse(deadline) - Date.now() - serverAheadMs : remainingMs;
  const left = Math.max(0, Math.min(remainingMs, untilDeadline));
  return (
    <span class={left < LOW_MS ? 'clock low' : 'clock'} role="timer">
      {face(left)}
    </span>
  );
}
