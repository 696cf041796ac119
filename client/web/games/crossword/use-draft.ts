import { useState } from 'preact/hooks';
import type { Board, Square } from '../../../../shared/games/crossword/rules/board.ts';
import { shuffled } from '../../../../shared/random.ts';
import { BLANK, type Tile } from '../../../../shared/words/tiles.ts';
import { advanced, type Cursor, type Laid } from './draft.ts';

interface State {
  /** The rack that all this is about. A new rack starts afresh. */
  readonly rack: string;
  /** The rack's slots, as the player has arranged them. */
  readonly order: readonly number[];
  readonly laid: readonly Laid[];
  readonly picked?: number;
  readonly cursor?: Cursor;
  /** A blank on its way to the board, which still needs a letter. */
  readonly blank?: Omit<Laid, 'tile'>;
}

export interface Draft extends State {
  lay(slot: number, square: Square, letter?: Tile): void;
  type(key: string, square: Square): void;
  pressSquare(square: Square): void;
  pressSlot(slot: number): void;
  /** Puts a tile in that place on the rack, from the board or from another place. */
  toRack(slot: number, place: number): void;
  undo(): void;
  recall(): void;
  shuffle(): void;
  cancelBlank(): void;
}

/** The word that a player is putting together, by tapping, dragging or typing. */
export function useDraft(board: Board, rack: readonly Tile[]): Draft {
  const fresh: State = { rack: rack.join(), order: [...rack.keys()], laid: [] };
  const [kept, keep] = useState(fresh);
  const state = kept.rack === fresh.rack ? kept : fresh;
  const { order, picked } = state;
  // An opponent may have played where this player was planning to.
  const laid = state.laid.filter(({ square }) => !board[square]);
  const cursor = state.cursor && !board[state.cursor.square] ? state.cursor : undefined;

  const change = (changes: Partial<State>) => keep({ rack: fresh.rack, order, laid, cursor, ...changes });
  const without = (slot: number) => laid.filter((each) => each.slot !== slot);
  const laidOn = (square: Square) => laid.find((each) => each.square === square);
  const isFree = (square: Square) => !board[square] && !laidOn(square);
  const slotWith = (tile: Tile) => order.find((slot) => rack[slot] === tile && without(slot).length === laid.length);

  function put(slot: number, square: Square, tile: Tile, from: Cursor | undefined): void {
    const others = without(slot).filter((each) => each.square !== square);
    change({ laid: [...others, { slot, square, tile }], cursor: from && advanced(from, isFree) });
  }

  function lay(slot: number, square: Square, letter = laid.find((each) => each.slot === slot)?.tile): void {
    const tile = rack[slot] === BLANK ? letter?.toLowerCase() : rack[slot];
    if (board[square]) change({});
    else if (!tile) change({ blank: { slot, square } });
    else put(slot, square, tile, cursor?.square === square ? cursor : undefined);
  }

  /** A capital asks for the blank. Otherwise the blank is used only for a letter that the rack lacks. */
  function type(key: string, square: Square): void {
    const letter = key.toUpperCase();
    const [own, blank] = [slotWith(letter), slotWith(BLANK)];
    const slot = key === letter ? (blank ?? own) : (own ?? blank);
    const from = { square, down: cursor?.down ?? false };
    if (slot === undefined || board[square]) return;
    put(slot, square, slot === blank ? letter.toLowerCase() : letter, from);
  }

  function pressSquare(square: Square): void {
    const there = laidOn(square);
    if (picked !== undefined) lay(picked, square);
    else if (there) change({ laid: without(there.slot) });
    else if (cursor?.square !== square) change({ cursor: { square, down: false } });
    else change({ cursor: cursor.down ? undefined : { square, down: true } });
  }

  function pressSlot(slot: number): void {
    if (without(slot).length < laid.length) change({ laid: without(slot) });
    else if (cursor) lay(slot, cursor.square);
    else change({ picked: picked === slot ? undefined : slot });
  }

  function undo(): void {
    const last = laid.at(-1);
    if (last) change({ laid: laid.slice(0, -1), cursor: { square: last.square, down: cursor?.down ?? false } });
  }

  return {
    ...state,
    laid,
    cursor,
    lay,
    type,
    pressSquare,
    pressSlot,
    undo,
    toRack: (slot, place) =>
      change({ laid: without(slot), order: order.filter((each) => each !== slot).toSpliced(place, 0, slot) }),
    recall: () => change({ laid: [], cursor: undefined }),
    shuffle: () => change({ order: shuffled(order, (below) => Math.floor(Math.random() * below)) }),
    cancelBlank: () => change({}),
  };
}
