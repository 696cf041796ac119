import type { JSX } from 'preact';
import type { Review } from '../../sdk/types.ts';
import type { Stepping } from '../game-screen/use-history.ts';

interface Props {
  readonly review: Review;
  readonly history: Stepping;
  readonly clearLead: number;
  /** The position that is shown, in words. */
  readonly summary: string;
}

/** How the game stood after each move, higher when better for the first seat. A slider lies over it, unseen but for its thumb. */
export function Graph({ review: { moves }, history: { at, stepTo }, clearLead, summary }: Props): JSX.Element {
  const points = moves.map(({ evaluation, verdict }, index) => ({
    x: (100 * (index + 1)) / moves.length,
    y: 50 - 46 * Math.tanh(evaluation / clearLead),
    verdict,
  }));
  const line = `M0 50${points.map(({ x, y }) => `L${x} ${y}`).join('')}`;
  return (
    <div class="graph">
      <svg aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="area" d={`${line}V100H0Z`} />
          <path class="level" d="M0 50H100" />
        </svg>
        {points.map(
          ({ x, y, verdict }) => verdict && <circle key={x} class={verdict} cx={`${x}%`} cy={`${y}%`} r="4" />,
        )}
      </svg>
      <input
        type="range"
        aria-label="Graph of the game"
        aria-valuetext={summary}
        max={moves.length}
        value={at}
        onInput={({ currentTarget }) => stepTo(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
