import type { JSX } from 'preact';
import type { ReviewedMove } from '../../sdk/types.ts';

const SIGNS = { inaccuracy: '?!', mistake: '?', blunder: '??' };
const VERDICTS = { inaccuracy: 'an inaccuracy', mistake: 'a mistake', blunder: 'a blunder' };

/** Follows a move in a sentence. */
export function opinionOf({ best, verdict, loss }: ReviewedMove): string {
  if (best === null) return 'could not be judged';
  if (verdict) return `is ${VERDICTS[verdict]}`;
  return loss > 0 ? 'is a good move' : 'is the best move';
}

export const Mark = ({ verdict }: Pick<ReviewedMove, 'verdict'>): JSX.Element | null =>
  verdict && (
    <span class={`mark ${verdict}`} role="img" aria-label={verdict}>
      {SIGNS[verdict]}
    </span>
  );
