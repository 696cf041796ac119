import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../../shared/limits.ts';
import type { Game, PlayedMove } from '../../sdk/types.ts';
import { uiOf } from '../games/catalog.ts';
import type { HistoryEntry } from '../games/game-ui.ts';
import { positionOf } from '../network/outbox.ts';
import { useLoaded } from '../network/requests.ts';
import { notify, useErrorNotice } from '../notices.ts';
import { useSession } from '../session.ts';
import { moveNews } from '../wording.ts';

/** A turn for each seat, as a score sheet has them. A turn may take several lines. */
export interface Round {
  readonly number: number;
  readonly entries: readonly HistoryEntry[];
}

export interface Stepping {
  readonly rounds: readonly Round[];
  /** How many moves there are, and how many of them the viewer wants to see played. */
  readonly length: number;
  readonly at: number;
  stepTo(count: number): void;
}

export interface GameHistory extends Stepping {
  readonly moves: readonly PlayedMove[];
  /** The position that is wanted, or the last one shown until it has loaded. */
  readonly shown: Game;
}

export function inRounds(entries: readonly HistoryEntry[], seats: number, first = 1): Round[] {
  const starts = entries.flatMap(({ seat }, index) =>
    seats === 1 || seat < (entries[index - 1]?.seat ?? Number.POSITIVE_INFINITY) ? [index] : [],
  );
  return starts.map((start, index) => ({ number: first + index, entries: entries.slice(start, starts[index + 1]) }));
}

function roundsOf(game: Game, moves: readonly PlayedMove[]): Round[] {
  const ui = uiOf(game.kind);
  const entries =
    ui.historyOf?.(moves) ??
    moves.map(({ seat, move, score }, index) => ({ seat, text: move, score, after: index + 1 }));
  return inRounds(entries, game.seats.length, ui.firstMoveNumber?.(game));
}

/** A bot may move twice before the game is next read, so these notices come from the list of moves. */
function useMoveNotices(game: Game, moves: readonly PlayedMove[] | undefined): void {
  const seen = useRef<number>(undefined);
  useLayoutEffect(() => {
    const move = moves?.slice(seen.current ?? moves.length).findLast((each) => uiOf(game.kind).needsNotice?.(each));
    if (move) notify({ topic: 'move', kind: 'news', text: moveNews(game, move) });
    seen.current = moves?.length;
  }, [moves]);
}

export function useHistory(game: Game): GameHistory {
  const { client } = useSession();
  const [wanted, setWanted] = useState<{ count: number; of: number }>();
  // After a takeback the board is to show the game as it stands, and to stay with it.
  const isOutdated = wanted !== undefined && game.moveCount < wanted.of;
  useLayoutEffect(() => {
    setWanted(wanted && !isOutdated ? { ...wanted, of: game.moveCount } : undefined);
  }, [game.moveCount]);
  const after = isOutdated ? undefined : wanted?.count;

  const listed = useLoaded(`${positionOf(game)} ${game.status}`, () =>
    client.moves(game, { limit: LIMITS.itemsPerPage }).all(),
  );
  const past = useLoaded(`${after}`, () => (after === undefined ? undefined : client.getGame(game, { after })));
  useErrorNotice('history', listed.error ?? past.error);
  useMoveNotices(game, listed.value);

  const moves = listed.value?.slice(0, game.moveCount) ?? [];
  return {
    moves,
    rounds: roundsOf(game, moves),
    length: game.moveCount,
    at: after ?? game.moveCount,
    shown: (after !== undefined && past.value) || game,
    stepTo: (count) =>
      setWanted(count < game.moveCount ? { count: Math.max(0, count), of: game.moveCount } : undefined),
  };
}
