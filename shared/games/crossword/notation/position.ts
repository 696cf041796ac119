import { excerpt } from '../../../text.ts';
import { accept, refuse, type Verdict } from '../../../verdict.ts';
import { spell } from '../../../words/spelling.ts';
import { BLANK, BLANKS_PER_SET, isPlayedBlank, RACK_SIZE, type Tile, type TileSet } from '../../../words/tiles.ts';
import type { Board } from '../rules/board.ts';
import { SIZE } from '../rules/premiums.ts';
import { type Language, lettersWithoutTile } from './language.ts';

/** An array with a tile or null for each square, or a string with `.` for an empty one. */
export type Row = string | readonly (string | null)[];

export interface Cgp {
  readonly board: readonly Row[];
  /** That of the player to move. */
  readonly rack: Row;
  readonly language: Language;
}

const EMPTY = '.';
const LONGEST_ROW_TEXT = 200;

const invalid = (detail: string) => refuse('invalid-position', detail);

/** An array's entries each go in brackets, so that `["C", "H"]` stays two tiles and `["CH"]` one. */
function rowText(row: Row): string {
  if (typeof row === 'string') return row;
  return row.map((tile) => `[${tile?.trim().replace(/^\[(.*)\]$/, '$1') || EMPTY}]`).join('');
}

function readRow(row: Row, label: string, set: TileSet, isRack: boolean): Verdict<Tile[]> {
  const text = row.length > LONGEST_ROW_TEXT ? undefined : rowText(row);
  if (text === undefined || text.length > LONGEST_ROW_TEXT) return invalid(`${label} is far too long`);
  const spelling = {
    code: 'invalid-position',
    marks: EMPTY + (isRack ? BLANK : lettersWithoutTile(set)),
    keepCase: !isRack,
  };
  const tiles = spell(text.replace(/\s/g, ''), set, spelling);
  return tiles.ok ? tiles : invalid(`${label}: ${tiles.detail}`);
}

export function readBoard(rows: readonly Row[], set: TileSet): Verdict<Board> {
  if (rows.length !== SIZE) return invalid(`A board has ${SIZE} rows, not ${rows.length}`);
  const board: (Tile | null)[] = [];
  for (const [index, row] of rows.entries()) {
    const tiles = readRow(row, `Row ${index + 1}`, set, false);
    if (!tiles.ok) return tiles;
    if (tiles.value.length !== SIZE) return invalid(`Row ${index + 1} has ${tiles.value.length} squares, not ${SIZE}`);
    const stray = tiles.value.find((tile) => tile !== EMPTY && !set.has(tile) && !isPlayedBlank(tile));
    if (stray) return invalid(`Row ${index + 1}: "${stray}" is no ${set.language} tile, though a blank may be it`);
    board.push(...tiles.value.map((tile) => (tile === EMPTY ? null : tile)));
  }
  return accept(board);
}

/** No rack may be larger, or have more blanks, than one in a game. That also bounds the generator's work. */
export function readRack(row: Row, set: TileSet): Verdict<Tile[]> {
  const read = readRow(row, 'The rack', set, true);
  if (!read.ok) return read;
  const rack = read.value.filter((tile) => tile !== EMPTY);
  if (rack.length === 0 || rack.length > RACK_SIZE)
    return invalid(`A rack holds 1 to ${RACK_SIZE} tiles, not ${rack.length}`);
  const blanks = rack.filter((tile) => tile === BLANK).length;
  return blanks > BLANKS_PER_SET
    ? invalid(`A rack holds at most ${BLANKS_PER_SET} blanks, not ${blanks}`)
    : accept(rack);
}

/** The scores and the count of scoreless turns do not change which moves there are, so they may be left out. */
export function readCgp(cgp: string): Verdict<Cgp> {
  const [rows, racks] = cgp
    .trim()
    .replace(/^cgp\s+/i, '')
    .split(/\s+/, 2);
  if (!rows || !racks) return invalid(`"${excerpt(cgp)}" is not CGP, which has the rows, a space, and then the racks`);
  if (rows.length > SIZE * LONGEST_ROW_TEXT) return invalid('The board is far too long');
  const emptySquares = (count: string) => EMPTY.repeat(Number(count));
  if (/\d{3}/.test(rows)) return invalid(`A row has ${SIZE} squares, so no run of empty ones has three digits`);
  return accept({
    board: rows.split('/').map((row) => row.slice(0, LONGEST_ROW_TEXT + 1).replace(/\d+/g, emptySquares)),
    rack: racks.replace(/\/.*/, ''),
    language: { distribution: /[\s;]ld\s+([^\s;]+)/.exec(cgp)?.[1], lexicon: /[\s;]lex\s+([^\s;]+)/.exec(cgp)?.[1] },
  });
}
