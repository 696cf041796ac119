import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Client } from '../../sdk/client.ts';
import { ApiError } from '../../sdk/errors.ts';
import type { Review, ReviewedMove } from '../../sdk/types.ts';
import type { Stepping } from '../game-screen/use-history.ts';
import type { Scene } from '../games/game-ui.ts';
import { useLoaded } from '../network/requests.ts';
import { useErrorNotice } from '../notices.ts';
import { opinionOf } from './mark.tsx';

/** A review may rightly take many seconds, so these requests are neither cut short nor repeated. */
export const patientClient = new Client({ url: location.origin, retries: 0 });

type Mode = 'best' | 'retry';

/** A move that the viewer tried, and what came of it once that is known. */
interface Attempt {
  readonly move: string;
  readonly judged?: ReviewedMove;
  readonly error?: Error;
}

/** A second look at the move that was last stepped to. */
export interface Study {
  readonly reviewed: ReviewedMove | undefined;
  readonly mode: Mode | undefined;
  /** The position before the move, while there is a mode. */
  readonly scene: Scene | undefined;
  /** That position, to stand in for the board. */
  draw(nearSeat: number): JSX.Element | undefined;
  choose(mode: Mode | undefined): void;
}

function remarkOn(attempt: Attempt | undefined, scene: Scene): string {
  if (!attempt) return 'Find a better move.';
  const { judged, error } = attempt;
  // The operator may have kept the heavy tools for the admin key, or they may be busy. The best move needs none.
  if (error instanceof ApiError && error.code !== 'unreadable-file') return 'That could not be judged. Try another.';
  if (error) return `${error.message.replace(/^Line \d+: /, '')}.`;
  if (!judged) return 'Judging your move…';
  return `${scene.write([judged.move])} ${opinionOf(judged)}.${judged.verdict ? ' Try another.' : ''}`;
}

export function useStudy(
  review: Review | undefined,
  { at }: Stepping,
  sceneBefore: (index: number) => Promise<Scene | undefined>,
): Study {
  const [chosen, setChosen] = useState<{ at: number; mode?: Mode; attempt?: Attempt }>();
  if (chosen && chosen.at !== at) setChosen(undefined);
  const reviewed = review?.moves[at - 1];
  const { mode, attempt } = (reviewed && chosen?.at === at && chosen) || {};
  const loaded = useLoaded(`${at} ${mode !== undefined}`, () => mode && sceneBefore(at - 1));
  useErrorNotice('study', loaded.error);
  const scene = loaded.isCurrent ? loaded.value : undefined;

  async function tryMove(move: string): Promise<void> {
    if (!scene || !reviewed) return;
    const begun = { move };
    setChosen({ at, mode, attempt: begun });
    const outcome = await scene.judge(patientClient, move, reviewed).then(
      (judged) => ({ judged }),
      (error: Error) => ({ error }),
    );
    setChosen((now) => (now?.attempt === begun ? { ...now, attempt: { move, ...outcome } } : now));
  }

  return {
    reviewed,
    mode,
    scene,
    draw: (nearSeat) =>
      scene?.draw({
        nearSeat,
        reviewed,
        showsBest: mode === 'best',
        ...(mode === 'retry' && { onMove: tryMove, remark: remarkOn(attempt, scene) }),
      }),
    choose: (wanted) => setChosen({ at, mode: wanted }),
  };
}
