import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Game, PlayedMove } from '../../sdk/types.ts';
import { uiOf } from '../games/catalog.ts';
import { Button } from '../parts/form.tsx';

interface Props {
  readonly game: Game;
  readonly moves: readonly PlayedMove[];
  /** How many moves the board shows. */
  readonly at: number;
  onStep(count: number): void;
}

export function History({ game, moves, at, onStep }: Props): JSX.Element | null {
  const list = useRef<HTMLOListElement>(null);
  const current = Math.min(at, moves.length);
  // Not `scrollIntoView`, which on a phone would pull the page away from the board.
  useLayoutEffect(() => {
    const item = list.current?.children[current - 1] as HTMLElement | undefined;
    list.current?.scrollTo(0, (item?.offsetTop ?? 0) - list.current.clientHeight / 2);
  }, [current]);
  if (game.moveCount === 0) return null;

  const steps = [
    ['First position', 'M6 5v14M18 5l-7 7 7 7', 0],
    ['Previous move', 'M15 5l-7 7 7 7', Math.max(0, at - 1)],
    ['Next move', 'M9 5l7 7-7 7', Math.min(game.moveCount, at + 1)],
    ['Latest position', 'M18 5v14M6 5l7 7-7 7', game.moveCount],
  ] as const;
  return (
    <section class="card history" aria-label="History">
      <div class="buttons quiet">
        {steps.map(([label, sign, count]) => (
          <Button key={label} label={label} disabled={count === at} onClick={() => onStep(count)}>
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d={sign} />
            </svg>
          </Button>
        ))}
      </div>
      <ol ref={list} style={{ '--columns': game.seats.length === 2 ? 2 : 1 }}>
        {moves.map((move, index) => (
          <li key={index}>
            <button
              type="button"
              aria-current={index + 1 === at}
              title={move.message}
              onClick={() => onStep(index + 1)}
            >
              <small>{index + 1}</small> <span>{uiOf(game.kind).moveText?.(move) ?? move.move}</span>{' '}
              {Boolean(move.score) && <b>{move.score}</b>}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
