import { excerpt } from '../../../text.ts';
import { accept, type Refusal, refuse, type Verdict } from '../../../verdict.ts';
import { spell } from '../../../words/spelling.ts';
import { BLANK, isPlayedBlank, type Tile, type TileSet } from '../../../words/tiles.ts';
import type { Board } from '../rules/board.ts';
import { countOf } from '../rules/distribution.ts';
import { RANGES, type Variant, type VariantOptions } from '../rules/variant.ts';
import { distributionNamed, type Language, layoutNamed, lettersWithoutTile } from './language.ts';

/** An array with a tile or null for each square, or a string with `.` for an empty one. */
export type Row = string | readonly (string | null)[];

export interface Cgp {
  readonly board: readonly Row[];
  /** That of the player to move. */
  readonly rack: Row;
  readonly language: Language;
  readonly variant: VariantOptions;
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

/** A letter that has no tile has no points either, so it is refused rather than scored as nothing. */
function strayIn(tiles: readonly Tile[], label: string, set: TileSet): Refusal | undefined {
  const stray = tiles.find((tile) => ![EMPTY, BLANK].includes(tile) && !isPlayedBlank(tile) && !set.bag.includes(tile));
  if (!stray) return undefined;
  const fault = set.has(stray) ? 'has no tile in this distribution' : `is no ${set.language} tile`;
  return invalid(`${label}: "${stray}" ${fault}, though a blank may be it`);
}

export function readBoard(rows: readonly Row[], { layout, set }: Variant): Verdict<Board> {
  const size = layout.length;
  if (rows.length !== size)
    return invalid(`A board has ${size} rows, not ${rows.length}, unless layout says otherwise`);
  const board: (Tile | null)[] = [];
  for (const [index, row] of rows.entries()) {
    const label = `Row ${index + 1}`;
    const tiles = readRow(row, label, set, false);
    if (!tiles.ok) return tiles;
    if (tiles.value.length !== size) return invalid(`${label} has ${tiles.value.length} squares, not ${size}`);
    const stray = strayIn(tiles.value, label, set);
    if (stray) return stray;
    board.push(...tiles.value.map((tile) => (tile === EMPTY ? null : tile)));
  }
  return accept(board);
}

/** No rack may be larger, or have more blanks, than one in a game. That also bounds the generator's work. */
export function readRack(row: Row, { set, rackSize }: Variant): Verdict<Tile[]> {
  const read = readRow(row, 'The rack', set, true);
  if (!read.ok) return read;
  const rack = read.value.filter((tile) => tile !== EMPTY);
  if (rack.length === 0 || rack.length > rackSize)
    return invalid(`A rack holds 1 to ${rackSize} tiles, not ${rack.length}`);
  const blanks = rack.filter((tile) => tile === BLANK).length;
  const most = countOf(BLANK, set);
  if (blanks > most) return invalid(`A rack holds at most ${most} blanks, not ${blanks}`);
  return strayIn(rack, 'The rack', set) ?? accept(rack);
}

/** The scores and the count of scoreless turns do not change which moves there are, so they may be left out. */
export function readCgp(cgp: string): Verdict<Cgp> {
  const [rows, racks] = cgp
    .trim()
    .replace(/^cgp\s+/i, '')
    .split(/\s+/, 2);
  if (!rows || !racks) return invalid(`"${excerpt(cgp)}" is not CGP, which has the rows, a space, and then the racks`);
  const [, largest] = RANGES.rows;
  if (rows.length > largest * LONGEST_ROW_TEXT) return invalid('The board is far too long');
  const emptySquares = (count: string) => EMPTY.repeat(Number(count));
  if (/\d{3}/.test(rows))
    return invalid(`A row has at most ${largest} squares, so no run of empty ones has three digits`);
  const operand = (code: string) => new RegExp(`[\\s;]${code}\\s+([^\\s;]+)`).exec(cgp)?.[1];
  return accept({
    board: rows.split('/').map((row) => row.slice(0, LONGEST_ROW_TEXT + 1).replace(/\d+/g, emptySquares)),
    rack: racks.replace(/\/.*/, ''),
    language: { distribution: operand('ld'), lexicon: operand('lex') },
    variant: { layout: layoutNamed(operand('bdn')), distribution: distributionNamed(operand('ld')) },
  });
}
