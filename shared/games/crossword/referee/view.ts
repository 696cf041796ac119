import * as z from 'zod/mini';
import { writeTiles } from '../../../words/spelling.ts';
import type { Tile } from '../../../words/tiles.ts';
import type { Viewer } from '../../game.ts';
import { type Board, COLUMNS, rowsOf } from '../rules/board.ts';
import { premiumAt } from '../rules/premiums.ts';
import type { State } from '../rules/state.ts';
import { counted, playerName } from './wording.ts';

export interface CrosswordView {
  /** 15 rows of 15, with a blank in lower case. */
  readonly board: readonly (readonly (Tile | null)[])[];
  readonly scores: readonly number[];
  /** By seat, what the ending added or took, else 0. `scores` includes it. */
  readonly adjustments: readonly number[];
  readonly bagCount: number;
  /** Null for a seat that the viewer does not hold, until the match is over. */
  readonly racks: readonly (readonly Tile[] | null)[];
  /** Whether the seat to move may challenge the last placement. */
  readonly challengeable: boolean;
}

export const viewSchema: z.ZodMiniType<CrosswordView> = z.object({
  board: z.array(z.array(z.nullable(z.string()))).register(z.globalRegistry, {
    description: '15 rows of 15 tiles or nulls, from A1. A blank is in lower case.',
  }),
  scores: z.array(z.int()).register(z.globalRegistry, { description: 'By seat, with `adjustments` included.' }),
  adjustments: z.array(z.int()).register(z.globalRegistry, {
    description: 'By seat, what the racks left at the end added to the score or took from it, else 0.',
  }),
  bagCount: z.int().register(z.globalRegistry, { description: 'The number of tiles in the bag.' }),
  racks: z.array(z.nullable(z.array(z.string()))).register(z.globalRegistry, {
    description:
      'By seat, with `?` for a blank. Null while the game waits, and until it is over for a seat that the caller ' +
      'does not hold.',
  }),
  challengeable: z.boolean().register(z.globalRegistry, {
    description: 'Whether the seat to move may challenge the last placement.',
  }),
});

export const seesRack = (viewer: Viewer, seat: number): boolean =>
  !viewer.waiting && (viewer.over || viewer.seats.includes(seat));

export const view = (state: State, viewer: Viewer): CrosswordView => ({
  board: rowsOf(state.board),
  scores: state.players.map(({ score }) => score),
  adjustments: state.players.map(({ adjustment }) => adjustment),
  bagCount: state.bag.length,
  racks: state.players.map(({ rack }, seat) => (seesRack(viewer, seat) ? rack : null)),
  challengeable: state.challengeable !== null,
});

/** The squares widen when a tile of several letters is among them. */
export function drawBoard(board: Board): string {
  const width = Math.max(...board.map((tile) => tile?.length ?? 1));
  const line = (label: string, cells: readonly string[]) =>
    [label.padStart(2), ...cells.map((cell) => cell.padEnd(width))].join(' ').trimEnd();
  const rows = rowsOf(board).map((tiles, row) =>
    line(
      String(row + 1),
      tiles.map((tile, column) => tile ?? premiumAt(row, column).mark),
    ),
  );
  return [line('', [...COLUMNS]), ...rows].join('\n');
}

export function drawGame(state: State, viewer: Viewer): string {
  const players = state.players.map(({ score, rack, playing }, seat) => {
    const tiles = seesRack(viewer, seat) && rack.length > 0 ? `, holding ${writeTiles(rack)}` : '';
    return `${playerName(seat)}: ${counted(score, 'point')}${tiles}${playing ? '' : ' (dropped out)'}`;
  });
  return [drawBoard(state.board), '', ...players, `Bag: ${counted(state.bag.length, 'tile')}`].join('\n');
}
