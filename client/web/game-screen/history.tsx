import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Game } from '../../sdk/types.ts';
import { uiOf } from '../games/catalog.ts';
import { signed } from '../phrases.ts';
import { moveNews, namesOf } from '../wording.ts';
import type { GameHistory } from './use-history.ts';

interface Props {
  readonly game: Game;
  readonly history: GameHistory;
}

export function History({ game, history: { moves, rounds, at, stepTo } }: Props): JSX.Element {
  const sheet = useRef<HTMLDivElement>(null);
  // Not `scrollIntoView`, which on a phone would pull the page away from the board.
  useLayoutEffect(() => {
    const row = sheet.current?.querySelector<HTMLElement>('tr:has([aria-current="true"])');
    sheet.current?.scrollTo(0, (row?.offsetTop ?? 0) - sheet.current.clientHeight / 3);
  }, [at, moves.length]);
  const names = namesOf(game);
  const adjustments = uiOf(game.kind).adjustmentsOf?.(game) ?? [];
  const cells = <Line extends { seat: number }>(lines: readonly Line[], draw: (line: Line) => JSX.Element) =>
    names.map((_, seat) => <td key={seat}>{lines.filter((line) => line.seat === seat).map(draw)}</td>);

  return (
    <section class="card" aria-label="History">
      <div class="sheet" ref={sheet}>
        <table>
          <thead>
            <tr>
              <td />
              {names.map((name, seat) => (
                <th key={seat} scope="col">
                  <bdi>{name}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rounds.map(({ number, entries }) => (
              <tr key={number}>
                <th scope="row">{number}</th>
                {cells(entries, ({ text, score, after, isWithdrawn }) => (
                  <button
                    type="button"
                    class="line"
                    aria-current={after === at}
                    title={moveNews(game, moves[after - 1] ?? { message: '' })}
                    onClick={() => stepTo(after)}
                  >
                    {isWithdrawn ? <s>{text}</s> : <span>{text}</span>}{' '}
                    {isWithdrawn ? <small>withdrawn</small> : Boolean(score) && <b>{score}</b>}
                  </button>
                ))}
              </tr>
            ))}
          </tbody>
          {adjustments.length > 0 && (
            <tfoot>
              <tr>
                <td />
                {cells(adjustments, ({ text, score }) => (
                  <p class="line">
                    <span>{text}</span> <b>{signed(score)}</b>
                  </p>
                ))}
              </tr>
            </tfoot>
          )}
        </table>
      </div>
    </section>
  );
}
