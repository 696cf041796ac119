import { useLayoutEffect, useState } from 'preact/hooks';
import { connection } from '../../network/connection.ts';
import { useStore } from '../../store.ts';
import type { BoardProps } from '../game-ui.ts';
import { useLegalMoves } from '../legal-moves.ts';
import { type Diagram, diagramOf, isInReach, isKingOntoRook, isPromotion, ownerOf, withMove } from './diagram.ts';

export interface Moving {
  readonly diagram: Diagram;
  readonly selected?: string;
  /** A move that waits for the viewer's turn. */
  readonly premove?: string;
  /** A pawn's move that still needs a piece. */
  readonly promoting?: string;
  isMine(square: string): boolean;
  isTarget(square: string): boolean;
  press(square: string): void;
  lift(square: string): void;
  attempt(from: string, to: string): void;
  submit(move: string): void;
  cancel(): void;
}

/** The move that a player is making, or has ready for their turn. */
export function useMoving(props: BoardProps<'chess'>): Moving {
  const { game, shown, seat, mayMove, sending, play } = props;
  const legal = useLegalMoves(props)?.map(({ move }) => move);
  const [{ picked, premove, promoting }, setIntent] = useState<{
    picked?: string;
    premove?: string;
    promoting?: string;
  }>({});
  const [isSentLegal, setSentLegal] = useState(true);
  const isStuck = useStore(connection) !== 'online' && sending !== undefined;

  const isLive = game.status === 'active' && shown === game && seat !== undefined;
  const mayPick = mayMove || (isLive && game.mySeats.length === 1 && !isStuck);
  const position = diagramOf(shown.state.fen);
  const diagram = isLive && sending && isSentLegal ? withMove(position, sending) : position;
  const isMine = (square: string) => mayPick && ownerOf(diagram[square]) === seat;
  const selected = picked && isMine(picked) ? picked : undefined;
  const isLegal = (move: string) => legal?.some((each) => each.startsWith(move));
  const reaches = (from: string, to: string) => (mayMove ? isLegal(from + to) === true : isInReach(diagram, from, to));
  const cancel = () => setIntent({});

  function submit(move: string): void {
    setIntent(mayMove ? {} : { premove: move });
    if (!mayMove) return;
    setSentLegal(isLegal(move) !== false);
    play(move);
  }

  // Only the opponent's move sends a premove. A takeback or a refusal gives the turn back too, and cancels it.
  const [movesSeen, setMovesSeen] = useState(game.moveCount);
  useLayoutEffect(() => {
    setMovesSeen(game.moveCount);
    if (!isLive || isStuck || game.moveCount < movesSeen) cancel();
    else if (mayMove && premove && game.moveCount > movesSeen) submit(premove);
    else if (mayMove && premove) cancel();
  }, [game.moveCount, isLive, isStuck, mayMove]);

  /** On the viewer's turn even an illegal move is sent, since the refusal says what is wrong with it. */
  function attempt(from: string, to: string): void {
    if (!mayMove && !reaches(from, to)) cancel();
    else if (isPromotion(diagram, from, to) && isInReach(diagram, from, to) && isLegal(from + to) !== false) {
      setIntent({ promoting: from + to });
    } else submit(from + to);
  }

  function press(square: string): void {
    if (!selected || square === selected) setIntent({ picked: selected ? undefined : square });
    else if (!isMine(square) || reaches(selected, square) || isKingOntoRook(diagram, selected, square)) {
      attempt(selected, square);
    } else setIntent({ picked: square });
  }

  return {
    diagram,
    selected,
    premove,
    promoting: promoting && isMine(promoting.slice(0, 2)) ? promoting : undefined,
    isMine,
    isTarget: (square) => selected !== undefined && reaches(selected, square),
    press,
    lift: (square) => setIntent({ picked: square }),
    attempt,
    submit,
    cancel,
  };
}
