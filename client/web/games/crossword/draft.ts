import { type Board, offsetOf, type Square, sizeOf, strideOf } from '../../../../shared/games/crossword/rules/board.ts';
import { BLANK, letterOf, type Tile, without } from '../../../../shared/words/tiles.ts';
import type { Laid } from './notation.ts';

/** One of the player's tiles, on the rack or laid on the board. */
export interface Held {
  readonly tile: Tile;
  readonly laid?: Laid;
}

/** The word that a player is putting together, by tapping, dragging or typing. A slot is a place in `held`. */
export interface Draft {
  readonly held: readonly Held[];
  /** Where the next tile goes. */
  readonly cursor?: Square;
  readonly down: boolean;
  readonly picked?: number;
  /** A blank on its way to the board, which still needs a letter. */
  readonly blank?: { readonly slot: number; readonly square: Square };
  /** The letters on the board that the cursor has just passed. They may be typed or left out. */
  readonly passed?: string;
  /** What was typed on the last square, which may yet become a tile such as CH. */
  readonly begun?: { readonly letters: string; readonly square: Square };
  /** A letter that was typed and is not on the rack. */
  readonly lacking?: string;
}

export const NO_DRAFT: Draft = { held: [], down: false };

export const laidIn = (held: readonly Held[]): Laid[] => held.flatMap(({ laid }) => laid ?? []);

const slotOn = ({ held }: Draft, square: Square): number => held.findIndex(({ laid }) => laid?.square === square);
const slotWith = ({ held }: Draft, wanted: Tile): number =>
  held.findIndex(({ tile, laid }) => tile === wanted && !laid);
const keysOf = (tile: Tile): string => letterOf(tile).replaceAll('·', '');

/** Each step keeps the tiles and the cursor. What else it does not mention has passed. */
const next = ({ held, cursor, down }: Draft, changes: Partial<Draft> = {}): Draft => ({
  held,
  cursor,
  down,
  ...changes,
});

const lift = (held: readonly Held[], isLifted: (laid: Laid, slot: number) => boolean): Held[] =>
  held.map((each, slot) => (each.laid && isLifted(each.laid, slot) ? { tile: each.tile } : each));

/** The draft on the rack and board as they now are. Tiles that are still held keep their order and their squares. */
export function fitted(draft: Draft, rack: readonly Tile[], board: Board): Draft {
  let drawn = rack;
  const kept = draft.held.filter(({ tile }) => {
    const isHeld = drawn.includes(tile);
    drawn = without(drawn, [tile]);
    return isHeld;
  });
  const held = [...lift(kept, ({ square }) => Boolean(board[square])), ...drawn.map((tile) => ({ tile }))];
  return kept.length === draft.held.length ? { ...draft, held } : next(draft, { held });
}

function following(board: Board, start: Square, down: boolean): Square | undefined {
  const size = sizeOf(board);
  return offsetOf({ start, down }, size) < size - 1 ? start + strideOf(down, size) : undefined;
}

/** The cursor on the first free square from this one along its line, if there is one. */
function aimed(draft: Draft, board: Board, from: Square | undefined): Draft {
  let [cursor, passed] = [from, ''];
  while (cursor !== undefined && (board[cursor] || slotOn(draft, cursor) >= 0)) {
    passed += keysOf(board[cursor] ?? '');
    cursor = following(board, cursor, draft.down);
  }
  return cursor === from ? { ...draft, cursor } : { ...draft, cursor, passed };
}

/** Lays a tile, and takes back any that lay there. A blank needs a letter, unless it already stands for one. */
export function lay(draft: Draft, board: Board, slot: number, square: Square, letter?: Tile): Draft {
  const moved = draft.held[slot];
  if (!moved || board[square]) return next(draft);
  const tile = moved.tile === BLANK ? (letter?.toLowerCase() ?? moved.laid?.tile) : moved.tile;
  if (!tile) return next(draft, { blank: { slot, square } });
  const held = lift(draft.held, (laid) => laid.square === square).with(slot, { ...moved, laid: { square, tile } });
  const cursor = draft.cursor === square ? following(board, square, draft.down) : undefined;
  return aimed(next(draft, { held }), board, cursor);
}

/** Goes on with a tile of several letters, if the rack has one that begins so. */
function typeLongTile(draft: Draft, board: Board, letters: string, square: Square): Draft | undefined {
  const slot = draft.held.findIndex(({ tile, laid }) => !laid && tile.length > 1 && keysOf(tile).startsWith(letters));
  const tile = draft.held[slot]?.tile;
  if (!tile) return undefined;
  const begun = next(draft, { held: lift(draft.held, (laid) => laid.square === square), cursor: square });
  return keysOf(tile) === letters ? lay(begun, board, slot, square) : { ...begun, begun: { letters, square } };
}

/** Types at the cursor, or else at the focus. A blank is spent only on request: by `?`, or Shift and a lacking letter. */
export function type(before: Draft, board: Board, key: string, focus: Square | undefined, isShifted: boolean): Draft {
  const draft = aimed(before, board, before.cursor ?? focus);
  const { cursor, passed, begun } = draft;
  const letter = letterOf(key);
  if (passed?.startsWith(letter)) return next(draft, { passed: passed.slice(1) });
  const continued = begun && typeLongTile(draft, board, begun.letters + letter, begun.square);
  if (continued) return continued;
  if (cursor === undefined) return draft;

  const [own, blank] = [slotWith(draft, letter), slotWith(draft, BLANK)];
  if (own >= 0) return { ...lay(draft, board, own, cursor), begun: { letters: letter, square: cursor } };
  const long = typeLongTile(draft, board, letter, cursor);
  if (long) return { ...long, lacking: letter };
  return isShifted && blank >= 0 ? lay(draft, board, blank, cursor, letter) : next(draft, { lacking: letter });
}

export function pressSquare(draft: Draft, board: Board, square: Square): Draft {
  if (draft.picked !== undefined) return lay(draft, board, draft.picked, square);
  if (slotOn(draft, square) >= 0) return next(draft, { held: lift(draft.held, (laid) => laid.square === square) });
  if (draft.cursor !== square) return next(draft, { cursor: square, down: false });
  return next(draft, draft.down ? { cursor: undefined, down: false } : { down: true });
}

export function pressSlot(before: Draft, board: Board, slot: number): Draft {
  if (before.held[slot]?.laid) return next(before, { held: lift(before.held, (_, each) => each === slot) });
  const draft = aimed(before, board, before.cursor);
  if (draft.cursor !== undefined) return lay(draft, board, slot, draft.cursor);
  return next(draft, { picked: draft.picked === slot ? undefined : slot });
}

/** Puts a tile in that place on the rack, from the board or from another place. */
export function toRack(draft: Draft, slot: number, place: number): Draft {
  const moved = draft.held[slot];
  return moved ? next(draft, { held: draft.held.toSpliced(slot, 1).toSpliced(place, 0, { tile: moved.tile }) }) : draft;
}

/** Takes back the last tile before the cursor, or else the last of the word. */
export function undo(draft: Draft): Draft {
  const squares = laidIn(draft.held).map(({ square }) => square);
  const earlier = squares.filter((square) => draft.cursor !== undefined && square < draft.cursor);
  if (squares.length === 0) return next(draft);
  const cursor = Math.max(...(earlier.length > 0 ? earlier : squares));
  return next(draft, { held: lift(draft.held, ({ square }) => square === cursor), cursor });
}

export const recall = (draft: Draft): Draft => ({ ...NO_DRAFT, held: lift(draft.held, () => true) });

export const withoutCursor = (draft: Draft): Draft => next(draft, { cursor: undefined, picked: draft.picked });
