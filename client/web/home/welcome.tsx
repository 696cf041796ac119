import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../shared/limits.ts';
import { useTitle } from '../address.ts';
import { uiOf } from '../games/catalog.ts';
import { useAttempts } from '../network/requests.ts';
import { Button, ErrorText, Submit, submitting } from '../parts/form.tsx';
import { isUnknownToken, signIn, signUp, useSession } from '../session.ts';
import { Icon } from './icon.tsx';

function inPlainWords(error: Error): string {
  if (error.message.startsWith('name:')) return 'Please pick a name that others can see, such as a word or two';
  return isUnknownToken(error) ? 'No player has that token. Check that you copied all of it' : error.message;
}

export function SignIn(): JSX.Element {
  const { catalog } = useSession();
  const isClosed = catalog.signup === 'closed';
  const [hasToken, setHasToken] = useState(isClosed);
  const { attempt, isBusy, error } = useAttempts();
  // A sign-up whose reply was lost made a player that nobody holds, so making another does no harm.
  const enter = submitting(({ name = '', token = '' }) =>
    attempt(() => (hasToken ? signIn(token.trim()) : signUp(name.trim()))),
  );
  return (
    <form class="stack" onSubmit={enter}>
      {isClosed && <p class="offer">Sign-up is closed here. Ask whoever runs this site for a player's token.</p>}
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
        {new Intl.ListFormat('en-GB').format(catalog.games.map(({ kind }) => uiOf(kind).title))}. No password and no
        email: this browser remembers you.
      </p>
      <div class="card">
        <SignIn />
      </div>
    </div>
  );
}
