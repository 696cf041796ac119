import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { overtimeOf } from '../../../shared/match/clock.ts';
import type { Game } from '../../sdk/types.ts';
import { serverNow } from '../network/server-time.ts';

const TICK_MS = 200;
const LOW_MS = 20_000;

interface Props {
  readonly control: Game['clock'];
  readonly seat: Game['seats'][number];
  /** With less than this left it warns. */
  readonly lowMs?: number;
}

function face(milliseconds: number): string {
  if (milliseconds < 0) return `−${face(-milliseconds)}`;
  const seconds = Math.ceil(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  if (hours > 0) return `${hours}h ${minutes % 60}m`;
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

export function Clock({ control, seat: { remainingMs, deadline }, lowMs = LOW_MS }: Props): JSX.Element {
  /** A deadline is the end of any overtime, and the clock reads zero at its start. */
  function timeLeft(): number {
    const running = deadline ? Math.max(0, Date.parse(deadline) - serverNow()) - overtimeOf(control) : Infinity;
    return Math.min(remainingMs ?? 0, running);
  }
  const [, redraw] = useState('');
  useEffect(() => {
    const ticking = deadline ? setInterval(() => redraw(face(timeLeft())), TICK_MS) : undefined;
    return () => clearInterval(ticking);
  }, [deadline, remainingMs]);
  const left = timeLeft();
  const tone = left < 0 ? 'overtime' : left < lowMs ? 'low' : '';
  return (
    <span class={`clock ${tone}`} role="timer" title={left < 0 ? 'Overtime' : undefined}>
      {face(left)}
    </span>
  );
}
