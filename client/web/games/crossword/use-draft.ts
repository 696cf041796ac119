import { useMemo } from 'preact/hooks';
import type { Board } from '../../../../shared/games/crossword/rules/board.ts';
import { without } from '../../../../shared/words/tiles.ts';
import { savedStore, useStore } from '../../store.ts';
import type { BoardProps } from '../game-ui.ts';
import { type Draft, fitted, type Held, laidIn, NO_DRAFT } from './draft.ts';

interface Saved {
  readonly draft: Draft;
  /** The tiles of a word that was sent, and the game's `moveCount` then. If it is refused, they are laid again. */
  readonly sent?: { readonly held: readonly Held[]; readonly at: number };
}

export interface Drafting {
  readonly draft: Draft;
  /** With a word that is on its way. */
  readonly board: Board;
  edit(change: (draft: Draft, board: Board) => Draft): void;
}

interface OwnDraft extends Drafting {
  /** Leaves the laid tiles to the server, so that the next word can be begun at once. */
  handIn(): void;
}

/** A seat's draft, which outlasts a reload, the opponents' moves and the wait for its own. */
export function useDraft({ game, seat = 0, sending }: BoardProps<'crossword'>): OwnDraft {
  const name = `draft.${game.id}.${seat}`;
  const store = useMemo(() => savedStore<Saved>('sessionStorage', name, { draft: NO_DRAFT }), [name]);
  useStore(store);

  function current(): Saved & { board: Board } {
    const { draft, sent } = store.value;
    const [rack, board] = [game.state.racks[seat] ?? [], game.state.board.flat()];
    if (sent?.at !== game.moveCount) return { board, draft: fitted(draft, rack, board) };
    if (sending === undefined) {
      return { board, draft: fitted({ ...draft, held: [...draft.held, ...sent.held] }, rack, board) };
    }
    for (const { square, tile } of laidIn(sent.held)) board[square] = tile;
    const left = without(
      rack,
      sent.held.map(({ tile }) => tile),
    );
    return { board, sent, draft: fitted(draft, left, board) };
  }

  return {
    ...current(),
    edit(change) {
      const { draft, board, sent } = current();
      store.set({ draft: change(draft, board), sent });
    },
    handIn() {
      const { held } = current().draft;
      store.set({
        draft: { ...NO_DRAFT, held: held.filter(({ laid }) => !laid) },
        sent: { held: held.filter(({ laid }) => laid), at: game.moveCount },
      });
    },
  };
}
