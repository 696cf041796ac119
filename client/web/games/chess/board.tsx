import type { ComponentChildren, JSX } from 'preact';
import {
  kindName,
  kindOf,
  opponentOf,
  pieceFromLetter,
  pieceName,
  WHITE,
} from '../../../../shared/games/chess/rules/piece.ts';
import { isDark, squareFromName } from '../../../../shared/games/chess/rules/square.ts';
import { Dialog } from '../../parts/dialog.tsx';
import type { DropTarget } from '../../parts/drag.ts';
import { Button } from '../../parts/form.tsx';
import { type Cell, Grid } from '../../parts/grid.tsx';
import type { BoardProps } from '../game-ui.ts';
import { endsOf, letterFor, sideToMove, squaresFor } from './diagram.ts';
import { Piece } from './piece.tsx';
import { type Moving, useMoving } from './use-moving.ts';

const COLUMNS = 8;
const KING_PAWN_CELL = 52;

function Promotions({ side, onChoice }: { side: number; onChoice(letter: string): void }): JSX.Element {
  return (
    <div class="promotions">
      {[...'qrbn'].map((letter) => (
        <Button key={letter} label={kindName(kindOf(pieceFromLetter(letter)))} onClick={() => onChoice(letter)}>
          <Piece letter={letterFor(side, letter)} />
        </Button>
      ))}
    </div>
  );
}

interface Props {
  readonly fen: string;
  readonly check: boolean;
  readonly nearSide: number;
  readonly lastMove: string | undefined;
  readonly moving: Moving;
  /** The viewer's side, and whether it is their turn. */
  readonly seat: number;
  readonly mayMove: boolean;
  /** Drawn over the squares. */
  readonly children?: ComponentChildren;
}

export function Chessboard({ fen, check, nearSide, lastMove, moving, seat, mayMove, children }: Props): JSX.Element {
  const { diagram, selected, premove, promoting } = moving;
  const squares = squaresFor(nearSide);

  function cellOf(square: string, index: number): Cell {
    const letter = diagram[square];
    const isTarget = moving.isTarget(square);
    const isPremoved = endsOf(premove ?? '').includes(square);
    function onDrop(target: DropTarget | undefined): void {
      const to = target && squares[target.index];
      if (to && to !== square) moving.attempt(square, to);
    }
    return {
      label: [
        square,
        letter && pieceName(pieceFromLetter(letter)),
        isTarget && mayMove && 'legal move',
        isPremoved && 'premove',
      ]
        .filter(Boolean)
        .join(', '),
      isPressed: moving.isMine(square) ? square === selected : undefined,
      marks: {
        dark: isDark(squareFromName(square)),
        last: endsOf(lastMove ?? '').includes(square),
        premove: isPremoved,
        check: check && letter === letterFor(sideToMove(fen), 'k'),
        target: isTarget && !letter,
        capture: isTarget && letter,
      },
      content: (
        <>
          {letter && <Piece letter={letter} />}
          {index % COLUMNS === 0 && <i class="rank" data-name={square[1]} />}
          {index >= squares.length - COLUMNS && <i class="file" data-name={square[0]} />}
        </>
      ),
      onPress: () => moving.press(square),
      drag: moving.isMine(square) ? { onLift: () => moving.lift(square), onDrop } : undefined,
    };
  }

  return (
    <div class="board">
      <Grid
        name="chessboard"
        label="Chess board"
        columns={COLUMNS}
        start={KING_PAWN_CELL}
        cells={squares.map(cellOf)}
        keys={({ key }) => (key === 'Escape' ? moving.cancel : undefined)}
      />
      {children}
      {promoting && (
        <Dialog title="Promote to" onCancel={moving.cancel}>
          <Promotions side={seat} onChoice={(letter) => moving.submit(promoting + letter)} />
        </Dialog>
      )}
    </div>
  );
}

export function ChessBoard(props: BoardProps<'chess'>): JSX.Element {
  const { game, shown, seat = WHITE, mayMove, sending, isFlipped } = props;
  const nearSide = game.mySeats.length === 1 ? seat : WHITE;
  return (
    <Chessboard
      fen={shown.state.fen}
      check={shown.state.check}
      nearSide={isFlipped ? opponentOf(nearSide) : nearSide}
      lastMove={(shown === game && sending) || shown.lastMove?.move}
      moving={useMoving(props)}
      seat={seat}
      mayMove={mayMove}
    />
  );
}
