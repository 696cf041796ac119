import * as z from 'zod/mini';
import { counted } from '../../../text.ts';
import { writeTiles } from '../../../words/spelling.ts';
import type { Tile } from '../../../words/tiles.ts';
import type { Viewer } from '../../game.ts';
import { type Board, columnsOf, rowsOf } from '../rules/board.ts';
import { type Layout, premiumAt } from '../rules/premiums.ts';
import { type State, scoresOf, unseenBy } from '../rules/state.ts';
import { playerName } from './wording.ts';

export interface CrosswordView {
  /** The premium squares, row by row, as the option `layout` writes them. */
  readonly layout: readonly string[];
  /** The points of every letter that a blank may stand for: 0 for one that has no tile. */
  readonly values: Readonly<Record<Tile, number>>;
  /** Row by row, with a blank in lower case. */
  readonly board: readonly (readonly (Tile | null)[])[];
  readonly scores: readonly number[];
  /** By seat, what the ending added or took, else 0. `scores` includes it. */
  readonly adjustments: readonly number[];
  readonly bagCount: number;
  /** Null for a seat that the viewer does not hold, until the match is over. */
  readonly racks: readonly (readonly Tile[] | null)[];
  /** Sorted: the tiles in the bag, and on the racks that the viewer cannot see. */
  readonly unseen: readonly Tile[];
  /** Whether the seat to move may challenge the last placement. */
  readonly challengeable: boolean;
}

export const viewSchema: z.ZodMiniType<CrosswordView> = z.object({
  layout: z.array(z.string()).register(z.globalRegistry, {
    description: 'The rows of the board: `.` is plain, `d t q` multiply a letter by 2, 3 and 4, and `D T Q` a word.',
  }),
  values: z.record(z.string(), z.int()).register(z.globalRegistry, {
    description: 'The points of every letter that a blank may stand for: 0 for one left out of the distribution.',
  }),
  board: z.array(z.array(z.nullable(z.string()))).register(z.globalRegistry, {
    description: 'The rows of tiles or nulls, from A1, as large as `layout`. A blank is in lower case.',
  }),
  scores: z.array(z.int()).register(z.globalRegistry, { description: 'By seat, with `adjustments` included.' }),
  adjustments: z.array(z.int()).register(z.globalRegistry, {
    description: 'By seat, what the racks left at the end, and overtime, added to the score or took from it, else 0.',
  }),
  bagCount: z.int().register(z.globalRegistry, { description: 'The number of tiles in the bag.' }),
  racks: z.array(z.nullable(z.array(z.string()))).register(z.globalRegistry, {
    description:
      'By seat, with `?` for a blank. Null while the game waits, and until it is over for a seat that the caller ' +
      'does not hold.',
  }),
  unseen: z.array(z.string()).register(z.globalRegistry, {
    description:
      'Sorted: the tiles in the bag and on the racks that the caller cannot see. The whole set while the game waits.',
  }),
  challengeable: z.boolean().register(z.globalRegistry, {
    description: 'Whether the seat to move may challenge the last placement.',
  }),
});

export const seesRack = (viewer: Viewer, seat: number): boolean =>
  !viewer.waiting && (viewer.over || viewer.seats.includes(seat));

export function view(state: State, viewer: Viewer): CrosswordView {
  const { layout, set } = state.variant;
  const seen = [...state.players.keys()].filter((seat) => seesRack(viewer, seat));
  return {
    layout,
    values: Object.fromEntries(set.letters.map((letter) => [letter, set.points(letter)])),
    board: rowsOf(state.board),
    scores: scoresOf(state),
    adjustments: state.players.map(({ adjustment }) => adjustment),
    bagCount: state.bag.length,
    racks: state.players.map(({ rack }, seat) => (seen.includes(seat) ? rack : null)),
    unseen: unseenBy(state, seen),
    challengeable: state.challengeable !== null,
  };
}

/** The squares widen when a tile of several letters is among them. */
export function drawBoard(board: Board, layout: Layout): string {
  const width = Math.max(...board.map((tile) => tile?.length ?? 1));
  const line = (label: string, cells: readonly string[]) =>
    [label.padStart(2), ...cells.map((cell) => cell.padEnd(width))].join(' ').trimEnd();
  const rows = rowsOf(board).map((tiles, row) =>
    line(
      String(row + 1),
      tiles.map((tile, column) => tile ?? premiumAt(row, column, layout).mark),
    ),
  );
  return [line('', [...columnsOf(layout.length)]), ...rows].join('\n');
}

export function drawGame(state: State, viewer: Viewer): string {
  const players = state.players.map(({ score, rack, playing }, seat) => {
    const tiles = seesRack(viewer, seat) && rack.length > 0 ? `, holding ${writeTiles(rack)}` : '';
    return `${playerName(seat)}: ${counted(score, 'point')}${tiles}${playing ? '' : ' (dropped out)'}`;
  });
  const board = drawBoard(state.board, state.variant.layout);
  return [board, '', ...players, `Bag: ${counted(state.bag.length, 'tile')}`].join('\n');
}
