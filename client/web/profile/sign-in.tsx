// The script of /sign-in, a page of its own so that only those who sign in through the provider load its library.
import { render } from 'preact';
import { ErrorText } from '../parts/form.tsx';
import { signInWithIdToken } from '../session.ts';
import { recall, remember } from '../store.ts';
import { deviceName } from './device-name.ts';
import { idTokenFor, isAnswer, leaveFor, reasonFor } from './provider.ts';

const page = document.getElementById('sign-in') ?? document.body;
const { issuer = '', clientId = '' } = page.dataset;
const answer = new URLSearchParams(location.search);

/** The screen that the visitor came from. It follows the `#`, so it is sent to no server and leads to no other site. */
const screen = isAnswer(answer) ? (recall<string>('sessionStorage', 'screen') ?? '') : location.hash;

async function signIn(): Promise<void> {
  if (!isAnswer(answer)) {
    remember('sessionStorage', 'screen', screen);
    return leaveFor({ issuer, clientId });
  }
  // A code works once, so a reload must begin again.
  history.replaceState(null, '', location.pathname + screen);
  await signInWithIdToken(await idTokenFor({ issuer, clientId }, answer), deviceName());
  location.replace(`/play${screen}`);
}

signIn().catch((error: Error) => {
  page.replaceChildren();
  render(
    <>
      <h1>You are not signed in</h1>
      <ErrorText text={reasonFor(error)} />
      <p class="row">
        <button type="button" class="primary" onClick={() => location.reload()}>
          Try again
        </button>
        <a class="button" href={`/play${screen}`}>
          Go back
        </a>
      </p>
    </>,
    page,
  );
});
