import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { overtimeOf } from '../../../shared/match/clock.ts';
import type { Game } from '../../sdk/types.ts';
import { serverNow } from '../network/server-time.ts';

const TICK_MS = 200;
const LOW_MS = 20_000;

interface Props {
  readonly game: Pick<Game, 'clock' | 'pausedUntil'>;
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

/** A pause that runs out makes no new version of the game, so its end is watched for here. */
export function useIsPaused(pausedUntil: string | null): boolean {
  const isPaused = () => pausedUntil !== null && Date.parse(pausedUntil) > serverNow();
  const [, redraw] = useState(isPaused);
  useEffect(() => {
    redraw(isPaused());
    const ticking = pausedUntil ? setInterval(() => redraw(isPaused()), TICK_MS) : undefined;
    return () => clearInterval(ticking);
  }, [pausedUntil]);
  return isPaused();
}

export function Clock({
  game: { clock, pausedUntil },
  seat: { remainingMs, deadline },
  lowMs = LOW_MS,
}: Props): JSX.Element {
  const isPaused = useIsPaused(pausedUntil);
  /** A deadline is the end of any overtime, and the clock reads zero at its start. */
  function timeLeft(): number {
    const from = Math.max(serverNow(), pausedUntil ? Date.parse(pausedUntil) : 0);
    const running = deadline ? Math.max(0, Date.parse(deadline) - from) - overtimeOf(clock) : Infinity;
    return Math.min(remainingMs ?? 0, running);
  }
  const [, redraw] = useState('');
  useEffect(() => {
    const ticking = deadline ? setInterval(() => redraw(face(timeLeft())), TICK_MS) : undefined;
    return () => clearInterval(ticking);
  }, [deadline, remainingMs, pausedUntil]);
  const left = timeLeft();
  const warning = left < 0 ? 'overtime' : left < lowMs ? 'low' : '';
  const title = isPaused ? 'Paused' : left < 0 ? 'Overtime' : undefined;
  return (
    <span class={`clock ${isPaused ? 'paused' : warning}`} role="timer" title={title}>
      {face(left)}
    </span>
  );
}
