import type { JSX } from 'preact';
import { ErrorText } from './form.tsx';

/** Stands in for a screen that has not loaded yet, or was refused. */
export const Waiting = ({ error }: { error?: Error }): JSX.Element =>
  error ? (
    <div class="column">
      <h1>That did not load</h1>
      <ErrorText text={error.message} />
      <a href="/play">Back to your games</a>
    </div>
  ) : (
    <p class="column lead">Loading…</p>
  );
