import { useState } from 'preact/hooks';
import { ApiError } from '../../sdk/errors.ts';
import { isPassing } from '../../sdk/transport.ts';
import type { Game, Review } from '../../sdk/types.ts';
import { useLoaded } from '../network/requests.ts';
import { useErrorNotice } from '../notices.ts';
import { useSession } from '../session.ts';
import { isOver } from '../wording.ts';

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 5000;

export interface GameReview {
  readonly isOffered: boolean;
  readonly isOpen: boolean;
  /** Once it is open and has come. */
  readonly review: Review | undefined;
  toggle(): void;
}

/** A player asks for the review. A spectator, or a player who is suspended, reads the one that a player asked for. */
export function useReview(game: Game): GameReview {
  const { client, catalog, player } = useSession();
  const mayAsk = game.mySeats.length > 0 && !player?.suspended;
  // How often it has been found pending, or undefined while it is closed.
  const [looks, setLooks] = useState<number>();
  const [review, setReview] = useState<Review>();
  const [error, setError] = useState<Error>();
  useErrorNotice('review', error);

  function giveUp(reason: Error): void {
    setLooks(undefined);
    setError(reason);
  }

  async function look(count: number): Promise<void> {
    try {
      if (count === 0 && mayAsk) await client.requestReview(game);
      const reply = await client.getReview(game);
      if (reply.status === 'done') setReview(reply);
      else if (reply.status === 'failed') giveUp(new Error('The review could not be worked out'));
      else setLooks((now) => (now === count ? count + 1 : now));
    } catch (refusal) {
      if (!(refusal instanceof ApiError) || isPassing(refusal)) throw refusal;
      giveUp(refusal.status === 404 ? new Error('None of the players has asked for a review yet') : refusal);
    }
  }
  useLoaded(`${looks}`, () => (looks === undefined || review ? undefined : look(looks)), {
    delayMs: Math.min(LONGEST_PAUSE_MS, (looks ?? 0) * FIRST_PAUSE_MS),
  });

  const isOpen = looks !== undefined;
  return {
    isOffered:
      isOver(game) && game.moveCount > 0 && catalog.games.some(({ kind, review }) => kind === game.kind && review),
    isOpen,
    review: isOpen ? review : undefined,
    toggle() {
      setError(undefined);
      setLooks(isOpen ? undefined : 0);
    },
  };
}
