import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../shared/limits.ts';
import { useTitle } from '../address.ts';
import { uiOf } from '../games/catalog.ts';
import { useAttempts } from '../network/requests.ts';
import { Button, ErrorText, Submit, submitting } from '../parts/form.tsx';
import { aboutName } from '../profile/refusals.ts';
import { isUnknownToken, signIn, signUp, useSession } from '../session.ts';
import { Icon } from './icon.tsx';

const inPlainWords = (error: Error): string =>
  isUnknownToken(error) ? 'No player has that token. Check that you copied all of it' : aboutName(error);

function NameOrToken(): JSX.Element {
  const { catalog } = useSession();
  const isClosed = catalog.signup !== 'open';
  const [hasToken, setHasToken] = useState(isClosed);
  const { attempt, isBusy, error } = useAttempts();
  // A sign-up whose reply was lost made a player that nobody holds, so making another does no harm.
  const enter = submitting(({ name = '', token = '' }) =>
    attempt(() => (hasToken ? signIn(token.trim()) : signUp(name.trim()))),
  );
  return (
    <form class="stack" onSubmit={enter}>
      {isClosed && !catalog.oidc && (
        <p class="offer">Sign-up is closed here. Ask whoever runs this site for a player's token.</p>
      )}
      {hasToken ? (
        <label key="token">
          Your token
          <input type="password" name="token" required pattern="\s*[!-~]+\s*" autocomplete="current-password" />
        </label>
      ) : (
        <label key="name">
          Pick a name
          <input type="text" name="name" required maxLength={LIMITS.nameLength} autocomplete="username" />
        </label>
      )}
      <ErrorText text={error && inPlainWords(error)} />
      <div class="buttons">
        <Submit disabled={isBusy}>{hasToken ? 'Sign in' : 'Start playing'}</Submit>
        {!isClosed && (
          <Button onClick={() => setHasToken(!hasToken)}>{hasToken ? 'I am new' : 'I have a token'}</Button>
        )}
      </div>
    </form>
  );
}

export function SignIn(): JSX.Element {
  const { oidc, signup } = useSession().catalog;
  if (!oidc) return <NameOrToken />;
  return (
    <div class="stack">
      <div class="buttons">
        <a class="button primary" href={`/sign-in${location.hash}`}>
          Sign in with your account
        </a>
      </div>
      <details>
        <summary>{signup === 'open' ? 'Play without an account' : 'I have a token'}</summary>
        <NameOrToken />
      </details>
    </div>
  );
}

export function Welcome(): JSX.Element {
  const { catalog } = useSession();
  useTitle('Play');
  return (
    <div class="column welcome">
      <div class="row">
        {catalog.games.map(({ kind }) => (
          <Icon key={kind} kind={kind} />
        ))}
      </div>
      <h1>Pull up a chair</h1>
      <p class="lead">
        {new Intl.ListFormat('en-GB').format(catalog.games.map(({ kind }) => uiOf(kind).title))}.
        {!catalog.oidc && ' No password and no email: this browser remembers you.'}
      </p>
      <div class="card">
        <SignIn />
      </div>
    </div>
  );
}
