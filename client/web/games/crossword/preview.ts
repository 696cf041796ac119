import { useState } from 'preact/hooks';
import type { Game } from '../../../sdk/types.ts';
import { useLoaded } from '../../network/requests.ts';
import { pointsIn } from '../../phrases.ts';
import { useSession } from '../../session.ts';

/** Long enough that a word typed straight through is tried once. */
const PAUSE_MS = 300;

export interface Preview {
  readonly text: string;
  /** Absent if the move would be refused. */
  readonly score?: number;
}

/** What a move would score, or why it would be refused, by a dry run. Its score includes the `bonus`. */
export function usePreview(game: Game, move: string | undefined, bonus: number): Preview | undefined {
  const { client } = useSession();
  const { value, error, isCurrent } = useLoaded(
    `${game.moveCount} ${move}`,
    () => (move ? client.move(game, move, { dryRun: true }) : undefined),
    { delayMs: PAUSE_MS },
  );
  if (!isCurrent) return undefined;
  if (error) return { text: error.message };
  if (!value) return undefined;
  const { words = [], score = 0 } = value.game.lastMove ?? {};
  return {
    text: `${words.join(', ')} for ${pointsIn(score)}${bonus > 0 ? `, with the bonus of ${bonus}` : ''}`,
    score,
  };
}

export function useHint(game: Game): [hint: string | undefined, ask: () => void] {
  const { client } = useSession();
  const [askedAt, setAskedAt] = useState<number>();
  const isWanted = askedAt === game.moveCount;
  const { value, error, isCurrent } = useLoaded(`${game.moveCount} ${isWanted}`, async () => {
    if (!isWanted) return undefined;
    const [best] = (await client.legalMoves(game, { limit: 1 }).page()).items;
    return best?.score ? `Try ${best.move}, for ${pointsIn(best.score)}` : 'No word scores: exchange or pass';
  });
  return [isCurrent ? (value ?? error?.message) : undefined, () => setAskedAt(game.moveCount)];
}
