import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Review } from '../../sdk/types.ts';
import { Steps } from '../game-screen/steps.tsx';
import type { Stepping } from '../game-screen/use-history.ts';
import { uiOf } from '../games/catalog.ts';
import { Button } from '../parts/form.tsx';
import { Graph } from './graph.tsx';
import { Mark, opinionOf } from './mark.tsx';
import type { Study } from './use-study.ts';

interface Props {
  readonly kind: string;
  readonly names: readonly string[];
  readonly review: Review;
  readonly history: Stepping;
  readonly study: Study;
}

/** A browser would break a line within O-O. */
const unbroken = (line: string) =>
  line.split(/(\S*-\S*)/).map((part, index) =>
    index % 2 === 1 ? (
      <span key={index} class="unbroken">
        {part}
      </span>
    ) : (
      part
    ),
  );

function Accuracies({ names, review }: Pick<Props, 'names' | 'review'>): JSX.Element {
  return (
    <table class="accuracies">
      <thead>
        <tr>
          <td />
          <th scope="col">Accuracy</th>
          {(['inaccuracy', 'mistake', 'blunder'] as const).map((verdict) => (
            <th key={verdict} scope="col" title={verdict}>
              <Mark verdict={verdict} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {review.seats.map(({ accuracy, inaccuracies, mistakes, blunders }, seat) => (
          <tr key={seat}>
            <th scope="row">
              <bdi>{names[seat]}</bdi>
            </th>
            <td>{accuracy === null ? '–' : `${Math.round(accuracy)}%`}</td>
            <td>{inaccuracies}</td>
            <td>{mistakes}</td>
            <td>{blunders}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ReviewCard({ kind, names, review, history, study }: Props): JSX.Element {
  const { at, rounds, stepTo } = history;
  const { reviewed, mode, scene, choose } = study;
  const ui = uiOf(kind).review;
  // On a phone, the button that opened it lies far below the board.
  useLayoutEffect(() => scrollTo(0, 0), []);
  // And so do the buttons that put something on the board.
  useLayoutEffect(() => {
    if (scene) document.querySelector('.game-screen > .board')?.scrollIntoView({ block: 'nearest' });
  }, [scene, mode]);
  const { best, line, seat = 0, evaluation = 0 } = reviewed ?? {};
  const entry = rounds.flatMap(({ entries }) => entries).find((each) => each.after === at && each.seat === seat);
  const summary = reviewed ? `${entry?.text ?? reviewed.move} ${opinionOf(reviewed)}.` : 'The start of the game.';
  const remarks = (reviewed && ui?.remarksOn?.(reviewed, mode === 'best')) ?? [];
  const better = mode === 'best' && best && (ui ? scene?.write(line ?? [best]) : (line ?? [best]).join(' '));
  const errors = review.moves.flatMap(({ verdict }, index) => (verdict ? index + 1 : []));
  const nextError = errors.find((count) => count > at) ?? errors[0];
  const hasBetter = reviewed !== undefined && reviewed.loss > 0;
  const canRetry = ui && reviewed?.verdict && (ui.canRetry?.(reviewed) ?? true);
  const toggle = (wanted: typeof mode) => () => choose(mode === wanted ? undefined : wanted);

  return (
    <section class="card stack review" aria-label="Review">
      <div>
        <Steps history={history} />
        <h2>Review {reviewed && <small>{ui?.writeEvaluation(evaluation) ?? evaluation}</small>}</h2>
      </div>
      <Graph
        review={review}
        history={history}
        clearLead={ui?.clearLead ?? Math.max(1, ...review.moves.map((move) => Math.abs(move.evaluation) / 2))}
        summary={summary}
      />
      <p aria-live="polite">
        {[summary, ...remarks].join(' ')}
        {better && <> Better: {unbroken(better)}</>}
      </p>
      <div class="buttons">
        {ui && (
          <Button disabled={!canRetry} pressed={mode === 'retry'} onClick={toggle('retry')}>
            Try again
          </Button>
        )}
        <Button disabled={!hasBetter} pressed={mode === 'best'} onClick={toggle('best')}>
          Better move
        </Button>
        <Button disabled={nextError === undefined} onClick={() => stepTo(nextError ?? at)}>
          Next mistake
        </Button>
      </div>
      <Accuracies names={names} review={review} />
    </section>
  );
}
