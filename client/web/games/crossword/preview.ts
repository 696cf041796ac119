import type { Game } from '../../../sdk/types.ts';
import { pointsIn } from '../../phrases.ts';
import { useLoaded } from '../../requests.ts';
import { useSession } from '../../session.ts';

/** Long enough that a word typed straight through is tried once. */
const PAUSE_MS = 300;

export interface Preview {
  readonly text: string;
  /** Absent if the move would be refused. */
  readonly score?: number;
}

/** What a move would score, or why it would be refused, by a dry run. */
export function usePreview(game: Game, move: string | undefined): Preview | undefined {
  const { client } = useSession();
  const { value, error, isCurrent } = useLoaded(
    `${game.version} ${move}`,
    () => (move ? client.move(game, move, { dryRun: true }) : undefined),
    PAUSE_MS,
  );
  if (!isCurrent) return undefined;
  if (error) return { text: error.message };
  if (!value) return undefined;
  const { words = [], score = 0 } = value.game.lastMove ?? {};
  return { text: `${words.join(', ')} for ${pointsIn(score)}`, score };
}
