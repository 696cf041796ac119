import type { JSX } from 'preact';
import { ADDRESSES } from '../address.ts';

interface Props {
  readonly error?: Error;
}

export const ErrorText = ({ error }: Props): JSX.Element | null =>
  error ? (
    <p class="fault" role="alert">
      {error.message}
    </p>
  ) : null;

export const BackLink = (): JSX.Element => (
  <a class="back" href={ADDRESSES.home}>
    ← All games
  </a>
);

/** Stands in for a screen that has not loaded, or could not. */
export const Waiting = ({ error }: Props): JSX.Element =>
  error ? (
    <div class="column">
      <h1>That did not load</h1>
      <ErrorText error={error} />
      <a href="/play">Back to your games</a>
    </div>
  ) : (
    <p class="column lead">Loading…</p>
  );
