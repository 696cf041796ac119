import { kingLanding } from '../rules/castling.ts';
import { originOf, targetOf } from '../rules/move.ts';
import { EMPTY, letterOf, sideName } from '../rules/piece.ts';
import { FILES, fileName, fileOf, isDark, rankOf, SQUARES, type Square } from '../rules/square.ts';
import type { ChessState } from '../rules/state.ts';
import { drawPiece, SHAPE_SIZE as SIZE } from './piece-shapes.ts';

const MARGIN = 36;
const EDGE = 8 * SIZE;
const WHOLE = EDGE + 2 * MARGIN;
const COLOURS = {
  frame: '#33403a',
  label: '#e9e4d4',
  light: '#eee8d5',
  dark: '#7f9c86',
  lastMove: '#f2c53d',
  check: '#e02f22',
};

const left = (square: Square) => fileOf(square) * SIZE;
const top = (square: Square) => (7 - rankOf(square)) * SIZE;
const outline = (squares: readonly Square[]) =>
  squares.map((square) => `M${left(square)} ${top(square)}h${SIZE}v${SIZE}h-${SIZE}z`).join('');

function lastMoveMark({ lastMove, previous }: ChessState): string {
  if (!lastMove) return '';
  const from = originOf(lastMove);
  const to = previous?.position.isCastling(lastMove) ? kingLanding(from, targetOf(lastMove)) : targetOf(lastMove);
  return `<path class="last-move" d="${outline([from, to])}" fill="${COLOURS.lastMove}" fill-opacity=".6"/>`;
}

function checkMark({ position }: ChessState): string {
  if (!position.isCheck()) return '';
  const stop = (offset: number, opacity: number) =>
    `<stop offset="${offset}" stop-color="${COLOURS.check}" stop-opacity="${opacity}"/>`;
  return [
    `<radialGradient id="check" r=".7">${stop(0.35, 1)}${stop(1, 0)}</radialGradient>`,
    `<path class="check" d="${outline([position.king])}" fill="url(#check)"/>`,
  ].join('');
}

function labels(): string {
  const texts = FILES.flatMap((line) => [
    `<text x="${(line + 0.5) * SIZE}" y="${EDGE + 25}">${fileName(line)}</text>`,
    `<text x="${-MARGIN / 2}" y="${(7.5 - line) * SIZE + 8}">${line + 1}</text>`,
  ]);
  return `<g fill="${COLOURS.label}" font-family="sans-serif" font-size="22" text-anchor="middle">${texts.join('')}</g>`;
}

/** The board from White's side, with the last move and any check marked. */
export function drawBoard(state: ChessState): string {
  const { position } = state;
  const letterOn = (square: Square) => letterOf(position.pieceAt(square));
  const pieces = SQUARES.filter((square) => position.pieceAt(square) !== EMPTY).map(
    (square) => `<g transform="translate(${left(square)} ${top(square)})">${drawPiece(letterOn(square))}</g>`,
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="654" height="654" viewBox="${-MARGIN} ${-MARGIN} ${WHOLE} ${WHOLE}" role="img">`,
    `<title>Chess board, ${sideName(position.turn)} to move</title>`,
    `<rect x="${-MARGIN}" y="${-MARGIN}" width="${WHOLE}" height="${WHOLE}" rx="12" fill="${COLOURS.frame}"/>`,
    `<rect width="${EDGE}" height="${EDGE}" fill="${COLOURS.light}"/>`,
    `<path d="${outline(SQUARES.filter(isDark))}" fill="${COLOURS.dark}"/>`,
    lastMoveMark(state),
    checkMark(state),
    labels(),
    ...pieces,
    '</svg>',
  ].join('');
}
