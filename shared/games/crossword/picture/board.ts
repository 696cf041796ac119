import { isPlayedBlank, letterOf, type Tile, type TileSet } from '../../../words/tiles.ts';
import { counted, playerName } from '../referee/wording.ts';
import { CENTRE, COLUMNS, columnOf, rowOf, type Square } from '../rules/board.ts';
import { premiumAt, SIZE } from '../rules/premiums.ts';
import { type State, setOf } from '../rules/state.ts';

const CELL = 40;
const MARGIN = 28;
const WIDTH = SIZE * CELL + 2 * MARGIN;
const HEIGHT = WIDTH + 16;

const PAPER = '#faf7f0';
const INK = '#2b2622';
const BLANK_INK = '#b3261e';
const TILE = '#f5d98f';
const TILE_EDGE = '#b08d3c';
const PLAIN = '#e7e1d3';
const PREMIUM_COLOURS: Readonly<Record<string, string>> = {
  '2L': '#c4e0ee',
  '3L': '#7fb5d6',
  '2W': '#f3c7c0',
  '3W': '#e58b7f',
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

function drawSquare(square: Square, tile: Tile | null, set: TileSet): string {
  const x = MARGIN + columnOf(square) * CELL;
  const y = MARGIN + rowOf(square) * CELL;
  if (tile) return drawTile(x, y, tile, set);
  const { letter, word } = premiumAt(rowOf(square), columnOf(square));
  const label = word > 1 ? `${word}W` : `${letter}L`;
  const colour = PREMIUM_COLOURS[label];
  if (!colour) return box(x, y, `fill="${PLAIN}"`);
  const mark = square === CENTRE ? text(x + CELL / 2, y + 27, 20, '★') : text(x + CELL / 2, y + 24, 12, label);
  return box(x, y, `fill="${colour}"`) + mark;
}

export function picture(state: State): string {
  const labels = [...COLUMNS].map((column, index) => {
    const middle = MARGIN + (index + 0.5) * CELL;
    return text(middle, MARGIN - 8, 13, column) + text(MARGIN / 2, middle + 5, 13, index + 1);
  });
  const scores = state.players.map(({ score }, seat) => `${playerName(seat)}: ${score}`);
  const caption = [...scores, `Bag: ${counted(state.bag.length, 'tile')}`].join('  ·  ');
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}"`,
    ` role="img" font-family="DejaVu Sans, sans-serif" text-anchor="middle" fill="${INK}">`,
    '<title>Crossword board</title>',
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="${PAPER}"/>`,
    ...labels,
    ...state.board.map((tile, square) => drawSquare(square, tile, setOf(state))),
    text(WIDTH / 2, HEIGHT - 17, 14, caption),
    '</svg>',
  ].join('');
}
