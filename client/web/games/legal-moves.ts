import { LIMITS } from '../../../shared/limits.ts';
import type { LegalMove } from '../../sdk/types.ts';
import { positionOf } from '../network/outbox.ts';
import { useLoaded } from '../network/requests.ts';
import { useSession } from '../session.ts';
import type { BoardProps } from './game-ui.ts';

/** The viewer's legal moves, once they are known. A game may have no such list, or keep it back. */
export function useLegalMoves({
  game,
  mayMove,
}: Pick<BoardProps, 'game' | 'mayMove'>): readonly LegalMove[] | undefined {
  const { client } = useSession();
  const { value, isCurrent } = useLoaded(`${positionOf(game)} ${mayMove}`, () =>
    mayMove ? client.legalMoves(game, { limit: LIMITS.itemsPerPage }).page() : undefined,
  );
  return isCurrent ? value?.items : undefined;
}
