import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ChessPosition } from '../../../../shared/games/chess/chess-position.ts';
import type { ReviewUi, Scene, SceneProps } from '../game-ui.ts';
import { Chessboard } from './board.tsx';
import { diagramOf, endsOf, ownerOf, sideToMove, squaresFor } from './diagram.ts';
import type { Moving } from './use-moving.ts';

const COLUMNS = 8;
/** An evaluation goes no further, so from here it may be a mate. */
const WON = 1000;

/** In squares, from the board's top left corner. */
function Arrow({ move, nearSide }: { move: string; nearSide: number }): JSX.Element {
  const [from = 0, to = 0] = endsOf(move).map((square) => squaresFor(nearSide).indexOf(square));
  const [x, y] = [from % COLUMNS, Math.floor(from / COLUMNS)];
  const [across, down] = [(to % COLUMNS) - x, Math.floor(to / COLUMNS) - y];
  const [length, degrees] = [Math.hypot(across, down), (Math.atan2(down, across) * 180) / Math.PI];
  return (
    <svg class="arrow" viewBox={`0 0 ${COLUMNS} ${COLUMNS}`} role="img" aria-label={endsOf(move).join(' to ')}>
      <path
        d={`M.25 -.09H${length - 0.45}V-.27L${length} 0L${length - 0.45} .27V.09H.25Z`}
        transform={`translate(${x + 0.5} ${y + 0.5}) rotate(${degrees})`}
      />
    </svg>
  );
}

/** Picks a legal move, and hands it to `onMove` while the pieces stay where they are. */
function useTrying(position: ChessPosition, onMove: SceneProps['onMove']): Moving {
  const [{ selected, promoting }, setIntent] = useState<{ selected?: string; promoting?: string }>({});
  const legal = onMove ? position.legalMoves().map(({ uci }) => uci) : [];
  const diagram = diagramOf(position.fen);
  const isMine = (square: string) => onMove !== undefined && ownerOf(diagram[square]) === sideToMove(position.fen);
  const reaches = (from: string, to: string) => legal.some((move) => move.startsWith(from + to));

  function submit(move: string): void {
    setIntent({});
    onMove?.(move);
  }
  function attempt(from: string, to: string): void {
    if (legal.includes(from + to)) submit(from + to);
    else if (reaches(from, to)) setIntent({ promoting: from + to });
    else setIntent({ selected: isMine(to) && to !== from ? to : undefined });
  }
  return {
    diagram,
    selected,
    promoting,
    isMine,
    isTarget: (square) => selected !== undefined && reaches(selected, square),
    press: (square) => (selected ? attempt(selected, square) : isMine(square) && setIntent({ selected: square })),
    lift: (square) => setIntent({ selected: square }),
    attempt,
    submit,
    cancel: () => setIntent({}),
  };
}

function StudyBoard(props: SceneProps & { position: ChessPosition; lastMove?: string }): JSX.Element {
  const { position, lastMove, nearSeat, reviewed, showsBest, onMove, remark } = props;
  const { fen, check } = position;
  const seating = { nearSide: nearSeat, seat: sideToMove(fen), mayMove: onMove !== undefined };
  return (
    <>
      <Chessboard fen={fen} check={check} lastMove={lastMove} moving={useTrying(position, onMove)} {...seating}>
        {showsBest && reviewed?.best && <Arrow move={reviewed.best} nearSide={nearSeat} />}
      </Chessboard>
      {remark && (
        <p class="controls preview" aria-live="polite">
          {remark}
        </p>
      )}
    </>
  );
}

export function chessScene(fen: string, chess960: boolean, lastMove?: string): Scene {
  const read = ChessPosition.fromFen(fen, { chess960 });
  if (!read.ok) throw new Error(read.detail);
  const position = read.value;
  const write = (line: readonly string[]) =>
    position
      .playAll(line)
      .played.map(({ san }) => san)
      .join(' ');
  return {
    draw: (props) => <StudyBoard position={position} lastMove={lastMove} {...props} />,
    write,
    async judge(client, move, instead) {
      if (move === instead.best) return { ...instead, move, loss: 0, verdict: null };
      return (await client.reviewChess(pgnOf(fen, chess960, write([move])))).moves[0];
    },
  };
}

export const pgnOf = (fen: string, chess960: boolean, moves: string): string =>
  `[FEN "${fen}"]\n${chess960 ? '[Variant "Chess960"]\n' : ''}\n${moves} *\n`;

export const chessReview: ReviewUi<'chess'> = {
  clearLead: 500,
  writeEvaluation(centipawns) {
    const [sign, bound] = centipawns < 0 ? '−≤' : '+≥';
    const size = Math.abs(centipawns);
    return size < WON ? `${sign}${(size / 100).toFixed(1)}` : `${bound} ${sign}${WON / 100}`;
  },
  sceneOf: ({ state, options: { chess960 }, lastMove }) =>
    chessScene(state.fen, Boolean(chess960) || chess960 === 0, lastMove?.move),
};
