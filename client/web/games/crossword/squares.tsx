import type { JSX } from 'preact';
import {
  type Board,
  CENTRE,
  COLUMNS,
  columnOf,
  rowOf,
  type Square,
  squareName,
} from '../../../../shared/games/crossword/rules/board.ts';
import { premiumAt, SIZE } from '../../../../shared/games/crossword/rules/premiums.ts';
import { RACK_SIZE, type Tile, type TileSet } from '../../../../shared/words/tiles.ts';
import type { Drag } from '../../parts/drag.ts';
import { type Cell, Grid } from '../../parts/grid.tsx';
import { squaresOfMove } from './draft.ts';
import { LetterTile, nameOfTile } from './letter-tile.tsx';
import type { Draft } from './use-draft.ts';

interface Props {
  readonly set: TileSet;
  /** Absent when the tiles may only be looked at. */
  readonly draft?: Draft;
}

const dragOf = (draft: Draft, slot: number): Drag => ({
  onDrop(place) {
    if (place?.grid === 'squares') draft.lay(slot, place.index);
    else draft.toRack(slot, place?.index ?? draft.order.indexOf(slot));
  },
});

function premiumOn(square: Square): { name: string; sign: string } | undefined {
  const { letter, word } = premiumAt(rowOf(square), columnOf(square));
  const [times, what] = word > 1 ? [word, 'word'] : [letter, 'letter'];
  if (times === 1) return undefined;
  const sign = square === CENTRE ? '★' : `${times}${what.charAt(0).toUpperCase()}`;
  return { name: `${times === 2 ? 'double' : 'triple'} ${what}`, sign };
}

const Ruler = ({ along, names }: { along: string; names: readonly string[] }): JSX.Element => (
  <div class={`ruler ${along}`}>
    {names.map((name) => (
      <i key={name} data-name={name} />
    ))}
  </div>
);

export function Squares({
  board,
  lastMove,
  set,
  draft,
  onEnter,
}: Props & { board: Board; lastMove?: string; onEnter?(): void }): JSX.Element {
  const lastWord = squaresOfMove(lastMove);

  function cellOf(standing: Tile | null, square: Square): Cell {
    const laid = draft?.laid.find((each) => each.square === square);
    const tile = standing ?? laid?.tile;
    const premium = premiumOn(square);
    const cursor = draft?.cursor?.square === square && (draft.cursor.down ? 'down' : 'across');
    const holds = tile ? nameOfTile(tile, set) : premium?.name;
    return {
      label: [squareName(square), holds, laid && 'not yet played', cursor && `writing ${cursor}`]
        .filter(Boolean)
        .join(', '),
      marks: {
        [premium?.name ?? 'plain']: true,
        laid,
        last: standing && lastWord.includes(square),
        cursor,
        down: cursor === 'down',
      },
      content: tile ? <LetterTile tile={tile} set={set} /> : <i data-name={cursor ? '→' : premium?.sign} />,
      drag: draft && laid && dragOf(draft, laid.slot),
      onPress: () => draft?.pressSquare(square),
    };
  }

  function keys(key: string, square: Square): (() => void) | undefined {
    if (!draft) return undefined;
    if (set.has(key.toUpperCase())) return () => draft.type(key, square);
    return { Backspace: draft.undo, Escape: draft.recall, Enter: draft.picked === undefined ? onEnter : undefined }[
      key
    ];
  }

  return (
    <div class="framed">
      <Ruler along="columns" names={[...COLUMNS]} />
      <Ruler along="rows" names={[...COLUMNS].map((_, row) => String(row + 1))} />
      <Grid
        name="squares"
        label="Crossword board"
        columns={SIZE}
        start={CENTRE}
        cursor={draft?.cursor?.square}
        cells={board.map(cellOf)}
        keys={keys}
      />
    </div>
  );
}

export function Rack({ rack, set, draft }: Props & { rack: readonly Tile[] }): JSX.Element {
  const order = draft?.order ?? [...rack.keys()];
  function cellOf(slot: number): Cell {
    const [tile, onPress] = [rack[slot], () => draft?.pressSlot(slot)];
    if (!tile || draft?.laid.some((laid) => laid.slot === slot)) return { label: 'Empty slot', onPress };
    return {
      onPress,
      label: nameOfTile(tile, set),
      content: <LetterTile tile={tile} set={set} />,
      isPressed: draft && draft.picked === slot,
      drag: draft && dragOf(draft, slot),
    };
  }
  return <Grid name="rack" label="Rack" columns={RACK_SIZE} cells={order.map(cellOf)} />;
}
