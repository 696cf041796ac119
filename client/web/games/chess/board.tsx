import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { belongsTo, kindName, kindOf, pieceFromLetter, pieceName } from '../../../../shared/games/chess/rules/piece.ts';
import { isDark, squareFromName } from '../../../../shared/games/chess/rules/square.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { Button } from '../../parts/form.tsx';
import { type Cell, Grid } from '../../parts/grid.tsx';
import type { BoardProps } from '../game-ui.ts';
import { useLegalMoves } from '../legal-moves.ts';
import { diagramOf, endsOf, letterFor, sideToMove, squaresFor, withMove } from './diagram.ts';
import { Piece } from './piece.tsx';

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

export function ChessBoard(props: BoardProps<'chess'>): JSX.Element {
  const { game, shown, seat, mayMove, play } = props;
  const legal = useLegalMoves(props)?.map(({ move }) => move);
  const [picked, pick] = useState<string>();
  const [promoting, setPromoting] = useState<string>();
  const [sent, setSent] = useState<{ move: string; fen: string }>();

  const { fen, check } = shown.state;
  const side = sideToMove(fen);
  const squares = squaresFor(game.mySeats.length === 1 ? (seat ?? 0) : 0);
  const diagram = sent?.fen === fen ? withMove(diagramOf(fen), sent.move) : diagramOf(fen);
  const isMine = (square: string) => mayMove && belongsTo(pieceFromLetter(diagram[square] ?? ' '), side);
  const selected = picked && isMine(picked) ? picked : undefined;
  const isLegal = (move: string) => legal?.some((each) => each.startsWith(move));

  async function send(move: string): Promise<void> {
    setPromoting(undefined);
    if (isLegal(move)) setSent({ move, fen });
    await play(move);
    setSent(undefined);
  }

  /** Even a move that is not among the legal ones is sent, since the refusal says what is wrong with it. */
  function attempt(from: string, to: string): void {
    pick(undefined);
    const promotes = diagram[from]?.toLowerCase() === 'p' && /[18]/.test(to) && isLegal(from + to) !== false;
    if (promotes) setPromoting(from + to);
    else send(from + to);
  }

  function press(square: string): void {
    if (square === selected) pick(undefined);
    else if (selected && (!isMine(square) || isLegal(selected + square))) attempt(selected, square);
    else pick(square);
  }

  function cellOf(square: string, index: number): Cell {
    const letter = diagram[square];
    const isTarget = selected && isLegal(selected + square);
    return {
      label: [square, letter && pieceName(pieceFromLetter(letter)), isTarget && 'legal move']
        .filter(Boolean)
        .join(', '),
      isPressed: isMine(square) ? square === selected : undefined,
      marks: {
        dark: isDark(squareFromName(square)),
        last: endsOf(shown.lastMove?.move ?? '').includes(square),
        check: check && letter === letterFor(side, 'k'),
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
      onPress: () => press(square),
      drag: isMine(square)
        ? {
            onLift: () => pick(square),
            onDrop(target) {
              const to = target && squares[target.index];
              if (to && to !== square) attempt(square, to);
            },
          }
        : undefined,
    };
  }

  return (
    <>
      <Grid
        name="chessboard"
        label="Chess board"
        columns={COLUMNS}
        start={KING_PAWN_CELL}
        cells={squares.map(cellOf)}
        keys={(key) => (key === 'Escape' ? () => pick(undefined) : undefined)}
      />
      {promoting && (
        <Dialog title="Promote to" onCancel={() => setPromoting(undefined)}>
          <Promotions side={side} onChoice={(letter) => send(promoting + letter)} />
        </Dialog>
      )}
    </>
  );
}
