import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Review } from '../../sdk/types.ts';
import type { Adjustment } from '../games/game-ui.ts';
import { signed } from '../phrases.ts';
import { Mark } from '../review/mark.tsx';
import type { Stepping } from './use-history.ts';

interface Props {
  readonly history: Stepping;
  readonly names: readonly string[];
  /** By move, what it did in words. */
  readonly news: readonly string[];
  readonly adjustments?: readonly Adjustment[];
  readonly review?: Review;
}

export function History({ history, names, news, adjustments = [], review }: Props): JSX.Element {
  const { rounds, at, stepTo } = history;
  const sheet = useRef<HTMLDivElement>(null);
  // Not `scrollIntoView`, which on a phone would pull the page away from the board.
  useLayoutEffect(() => {
    const row = sheet.current?.querySelector<HTMLElement>('tr:has([aria-current="true"])');
    sheet.current?.scrollTo(0, (row?.offsetTop ?? 0) - sheet.current.clientHeight / 3);
  }, [at, news.length]);
  const verdictOn = (seat: number, after: number) => {
    const move = review?.moves[after - 1];
    return move?.seat === seat ? move.verdict : null;
  };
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
                {cells(entries, ({ seat, text, score, after, isWithdrawn }) => (
                  <button
                    type="button"
                    class="line"
                    aria-current={after === at}
                    title={news[after - 1]}
                    onClick={() => stepTo(after)}
                  >
                    {isWithdrawn ? <s>{text}</s> : <span>{text}</span>} <Mark verdict={verdictOn(seat, after)} />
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
