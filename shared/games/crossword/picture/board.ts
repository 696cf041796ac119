import { counted } from '../../../text.ts';
import { isPlayedBlank, letterOf, type Tile, type TileSet } from '../../../words/tiles.ts';
import { playerName } from '../referee/wording.ts';
import { centreOf, columnOf, columnsOf, rowOf, type Square } from '../rules/board.ts';
import { premiumAt, SIZE } from '../rules/premiums.ts';
import type { State } from '../rules/state.ts';
import type { Variant } from '../rules/variant.ts';

const CELL = 40;
const MARGIN = 28;
const CAPTION = 16;

const PAPER = '#faf7f0';
const INK = '#2b2622';
const BLANK_INK = '#b3261e';
const TILE = '#f5d98f';
const TILE_EDGE = '#b08d3c';
const PLAIN = '#e7e1d3';
const PREMIUM_COLOURS: Readonly<Record<string, string>> = {
  '2L': '#c4e0ee',
  '3L': '#7fb5d6',
  '4L': '#5a9bc9',
  '2W': '#f3c7c0',
  '3W': '#e58b7f',
  '4W': '#d9695a',
};

const text = (x: number, y: number, size: number, content: string | number, style = ''): string =>
  `<text x="${x}" y="${y}" font-size="${size}"${style && ` ${style}`}>${content}</text>`;

const box = (x: number, y: number, style: string): string =>
  `<rect x="${x + 1}" y="${y + 1}" width="${CELL - 2}" height="${CELL - 2}" rx="4" ${style}/>`;

function drawTile(x: number, y: number, tile: Tile, set: TileSet): string {
  const blank = isPlayedBlank(tile);
  const style = `font-weight="bold"${blank ? ` fill="${BLANK_INK}"` : ''}`;
  const letter = text(x + CELL / 2 - 2, y + 27, tile.length > 1 ? 15 : 22, letterOf(tile), style);
  const points = blank ? '' : text(x + CELL - 3, y + CELL - 4, 9, set.points(tile), 'text-anchor="end"');
  return box(x, y, `fill="${TILE}" stroke="${TILE_EDGE}"`) + letter + points;
}

function drawSquare(square: Square, tile: Tile | null, { layout, set }: Variant, left: number): string {
  const size = layout.length;
  const [row, column] = [rowOf(square, size), columnOf(square, size)];
  const x = left + column * CELL;
  const y = MARGIN + row * CELL;
  if (tile) return drawTile(x, y, tile, set);
  const { letter, word } = premiumAt(row, column, layout);
  const label = word > 1 ? `${word}W` : `${letter}L`;
  const colour = PREMIUM_COLOURS[label];
  const ground = box(x, y, `fill="${colour ?? PLAIN}"`);
  if (square === centreOf(size)) return ground + text(x + CELL / 2, y + 27, 20, '★');
  return colour ? ground + text(x + CELL / 2, y + 24, 12, label) : ground;
}

/** A small board stands in the middle of the standard width, which the caption needs. */
export function picture(state: State): string {
  const size = state.variant.layout.length;
  const width = Math.max(size, SIZE) * CELL + 2 * MARGIN;
  const height = size * CELL + 2 * MARGIN + CAPTION;
  const left = (width - size * CELL) / 2;
  const labels = [...columnsOf(size)].map((column, index) => {
    const middle = (index + 0.5) * CELL;
    return text(left + middle, MARGIN - 8, 13, column) + text(left - MARGIN / 2, MARGIN + middle + 5, 13, index + 1);
  });
  const scores = state.players.map(({ score }, seat) => `${playerName(seat)}: ${score}`);
  const caption = [...scores, `Bag: ${counted(state.bag.length, 'tile')}`].join('  ·  ');
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`,
    ` role="img" font-family="DejaVu Sans, sans-serif" text-anchor="middle" fill="${INK}">`,
    '<title>Crossword board</title>',
    `<rect width="${width}" height="${height}" fill="${PAPER}"/>`,
    ...labels,
    ...state.board.map((tile, square) => drawSquare(square, tile, state.variant, left)),
    text(width / 2, height - 17, 14, caption),
    '</svg>',
  ].join('');
}
