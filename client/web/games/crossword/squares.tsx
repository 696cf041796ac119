import type { JSX } from 'preact';
import {
  type Board,
  centreOf,
  columnOf,
  rowOf,
  type Square,
  squareName,
} from '../../../../shared/games/crossword/rules/board.ts';
import { type Layout, premiumAt } from '../../../../shared/games/crossword/rules/premiums.ts';
import type { Tile, TileSet } from '../../../../shared/words/tiles.ts';
import type { Drag } from '../../parts/drag.ts';
import { type Cell, Grid } from '../../parts/grid.tsx';
import { laidIn, lay, pressSlot, pressSquare, toRack, withoutCursor } from './draft.ts';
import { Frame } from './frame.tsx';
import { LetterTile, nameOfTile } from './letter-tile.tsx';
import { type Laid, squaresOfMove } from './notation.ts';
import type { Drafting } from './use-draft.ts';
import { useZoom } from './use-zoom.ts';

const MULTIPLES: Readonly<Record<number, string>> = { 2: 'double', 3: 'triple', 4: 'quadruple' };

interface Props {
  readonly set: TileSet;
  /** Absent when the tiles may only be looked at. */
  readonly drafting?: Drafting;
  keys(event: KeyboardEvent, index: number): (() => void) | undefined;
}

interface SquaresProps extends Props {
  readonly layout: Layout;
  readonly board: Board;
  readonly lastMove?: string;
  /** Tiles that might have been laid. */
  readonly suggested?: readonly Laid[];
}

const dragOf = ({ edit }: Drafting, slot: number): Drag => ({
  onDrop: (target) =>
    edit((draft, board) =>
      target?.grid === 'squares' ? lay(draft, board, slot, target.index) : toRack(draft, slot, target?.index ?? slot),
    ),
});

function premiumOn(square: Square, layout: Layout): { name: string; sign: string } | undefined {
  const { letter, word } = premiumAt(rowOf(square, layout.length), columnOf(square, layout.length), layout);
  const [times, what] = word > 1 ? [word, 'word'] : [letter, 'letter'];
  if (times === 1) return undefined;
  return { name: `${MULTIPLES[times]} ${what}`, sign: `${times}${what.charAt(0).toUpperCase()}` };
}

export function Squares({ layout, board, lastMove = '', suggested, set, drafting, keys }: SquaresProps): JSX.Element {
  const size = layout.length;
  const centre = centreOf(size);
  const lastWord = squaresOfMove(lastMove, size);
  const { held = [], cursor, down } = drafting?.draft ?? {};
  const zoom = useZoom({ cursor, laid: laidIn(held).map(({ square }) => square), lastMove });

  function cellOf(standing: Tile | null, square: Square): Cell {
    const slot = held.findIndex(({ laid }) => laid?.square === square);
    const laid = held[slot]?.laid;
    const better = suggested?.find((each) => each.square === square);
    const tile = standing ?? (laid ?? better)?.tile;
    const premium = premiumOn(square, layout);
    const sign = square === centre ? '★' : premium?.sign;
    const writing = cursor === square && (down ? 'down' : 'across');
    const holds = tile ? nameOfTile(tile, set) : premium?.name;
    return {
      label: [
        squareName(square, size),
        holds,
        laid && 'not yet played',
        better && 'better move',
        writing && `writing ${writing}`,
      ]
        .filter(Boolean)
        .join(', '),
      marks: {
        [premium?.name ?? 'plain']: true,
        laid,
        better,
        last: standing && lastWord.includes(square),
        cursor: writing,
        down: writing === 'down',
      },
      content: (
        <>
          {tile && <LetterTile tile={tile} set={set} />}
          {(writing || !tile) && <i data-name={writing ? '→' : sign} />}
        </>
      ),
      drag: drafting && laid && dragOf(drafting, slot),
      onPress() {
        zoom.closeIn(square);
        drafting?.edit((draft, squares) => pressSquare(draft, squares, square));
      },
    };
  }

  return (
    <Frame size={size} zoom={zoom}>
      <Grid
        name="squares"
        label="Crossword board"
        columns={size}
        start={centre}
        cursor={cursor}
        cells={board.map(cellOf)}
        keys={keys}
        onLeave={() => drafting?.edit(withoutCursor)}
      />
    </Frame>
  );
}

export function Rack({
  rack,
  size,
  set,
  drafting,
  keys,
}: Props & { rack: readonly Tile[]; size: number }): JSX.Element {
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
  return <Grid name="rack" label="Rack" columns={size} cells={cells} keys={keys} />;
}
