import type { JSX } from 'preact';
import { counted } from '../../../shared/text.ts';

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
/** The scale begins and ends on a multiple of this, so that its middle is a round number too. */
const STEP = 50;

interface Point {
  readonly rating: number;
  readonly at: string;
}

/** A rating after each game, oldest first. The games are evenly spaced, so a busy evening is as plain as a slow year. */
export function RatingChart({ history }: { history: readonly Point[] }): JSX.Element {
  const [first, last] = [history[0], history.at(-1)];
  if (!first || !last) return <p>The chart begins with the next rated game.</p>;
  const ratings = history.map(({ rating }) => rating);
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const [bottom, top] = [STEP * Math.ceil(lowest / STEP - 1), STEP * Math.floor(highest / STEP + 1)];

  const across = (index: number) => (history.length === 1 ? 50 : (100 * index) / (history.length - 1));
  const down = (rating: number) => (100 * (top - rating)) / (top - bottom);
  const summary = `Rating over ${counted(history.length, 'game')}, from ${first.rating} to ${last.rating}. Lowest ${lowest}, highest ${highest}`;
  return (
    <div class="chart" role="img" aria-label={summary}>
      <div class="scale">
        {[top, (top + bottom) / 2, bottom].map((rating) => (
          <small key={rating}>{rating}</small>
        ))}
      </div>
      <svg aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path d="M0 0H100M0 50H100M0 100H100" />
          <polyline points={ratings.map((rating, index) => `${across(index)},${down(rating)}`).join(' ')} />
        </svg>
        {history.map(({ rating, at }, index) => (
          <circle key={index} cx={`${across(index)}%`} cy={`${down(rating)}%`} r={history.length > 30 ? 2 : 3.5}>
            <title>{`${rating}, ${DATE.format(Date.parse(at))}`}</title>
          </circle>
        ))}
      </svg>
      <div class="dates">
        <small>{DATE.format(Date.parse(first.at))}</small>
        <small>{DATE.format(Date.parse(last.at))}</small>
      </div>
    </div>
  );
}
