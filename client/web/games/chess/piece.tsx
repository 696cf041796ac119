import type { JSX } from 'preact';
import { PIECE_SHAPES, SHAPE_SIZE } from '../../../../shared/games/chess/picture/piece-shapes.ts';
import { pieceFromLetter, sideOf, WHITE } from '../../../../shared/games/chess/rules/piece.ts';

/** By its letter in FEN. */
export function Piece({ letter }: { letter: string }): JSX.Element {
  const { body = [], detail } = PIECE_SHAPES[letter.toLowerCase()] ?? {};
  const colour = sideOf(pieceFromLetter(letter)) === WHITE ? 'white' : 'black';
  return (
    <svg class={`piece ${colour}`} viewBox={`0 0 ${SHAPE_SIZE} ${SHAPE_SIZE}`} aria-hidden="true">
      {body.map((outline) => (
        <path key={outline} d={outline} />
      ))}
      <path class="detail" d={detail} />
    </svg>
  );
}
