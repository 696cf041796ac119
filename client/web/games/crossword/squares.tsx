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
import { lay, pressSlot, pressSquare, toRack, withoutCursor } from './draft.ts';
import { LetterTile, nameOfTile } from './letter-tile.tsx';
import { squaresOfMove } from './notation.ts';
import type { Drafting } from './use-draft.ts';

interface Props {
  readonly set: TileSet;
  /** Absent when the tiles may only be looked at. */
  readonly drafting?: Drafting;
  keys(event: KeyboardEvent, index: number): (() => void) | undefined;
}

const dragOf = ({ edit }: Drafting, slot: number): Drag => ({
  onDrop: (target) =>
    edit((draft, board) =>
      target?.grid === 'squares' ? lay(draft, board, slot, target.index) : toRack(draft, slot, target?.index ?? slot),
    ),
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
  drafting,
  keys,
}: Props & { board: Board; lastMove?: string }): JSX.Element {
  const lastWord = squaresOfMove(lastMove);
  const { held = [], cursor, down } = drafting?.draft ?? {};

  function cellOf(standing: Tile | null, square: Square): Cell {
    const slot = held.findIndex(({ laid }) => laid?.square === square);
    const laid = held[slot]?.laid;
    const tile = standing ?? laid?.tile;
    const premium = premiumOn(square);
    const writing = cursor === square && (down ? 'down' : 'across');
    const holds = tile ? nameOfTile(tile, set) : premium?.name;
    return {
      label: [squareName(square), holds, laid && 'not yet played', writing && `writing ${writing}`]
        .filter(Boolean)
        .join(', '),
      marks: {
        [premium?.name ?? 'plain']: true,
        laid,
        last: standing && lastWord.includes(square),
        cursor: writing,
        down: writing === 'down',
      },
      content: (
        <>
          {tile && <LetterTile tile={tile} set={set} />}
          {(writing || !tile) && <i data-name={writing ? '→' : premium?.sign} />}
        </>
      ),
      drag: drafting && laid && dragOf(drafting, slot),
      onPress: () => drafting?.edit((draft, squares) => pressSquare(draft, squares, square)),
    };
  }

  return (
    <div class="board framed">
      <Ruler along="columns" names={[...COLUMNS]} />
      <Ruler along="rows" names={[...COLUMNS].map((_, row) => String(row + 1))} />
      <Grid
        name="squares"
        label="Crossword board"
        columns={SIZE}
        start={CENTRE}
        cursor={cursor}
        cells={board.map(cellOf)}
        keys={keys}
        onLeave={() => drafting?.edit(withoutCursor)}
      />
    </div>
  );
}

export function Rack({ rack, set, drafting, keys }: Props & { rack: readonly Tile[] }): JSX.Element {
  const held = drafting?.draft.held ?? rack.map((tile) => ({ tile, laid: undefined }));
  const cells = held.map(({ tile, laid }, slot): Cell => {
    const onPress = () => drafting?.edit((draft, board) => pressSlot(draft, board, slot));
    if (laid) return { label: 'Empty slot', onPress };
    return {
      label: nameOfTile(tile, set),
      content: <LetterTile tile={tile} set={set} />,
      isPressed: drafting && drafting.draft.picked === slot,
      drag: drafting && dragOf(drafting, slot),
      onPress,
    };
  });
  return <Grid name="rack" label="Rack" columns={RACK_SIZE} cells={cells} keys={keys} />;
}
