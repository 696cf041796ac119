import type { JSX } from 'preact';
import type { Player } from '../../sdk/types.ts';
import { ADDRESSES, goTo, useTitle } from '../address.ts';
import { uiOf } from '../games/catalog.ts';
import { useAttempts, useLoaded } from '../network/requests.ts';
import { AlertToggles } from '../parts/alert-toggles.tsx';
import { BackLink } from '../parts/back-link.tsx';
import { Copyable } from '../parts/copyable.tsx';
import { Confirmed } from '../parts/dialog.tsx';
import { ErrorText } from '../parts/form.tsx';
import { isUnknownToken, signOut, useSession } from '../session.ts';

export function Account({ player }: { player: Player }): JSX.Element {
  const { client, token = '' } = useSession();
  const { ratings } = useLoaded('me', () => client.getPlayer()).value ?? player;
  const { attempt, error } = useAttempts();
  useTitle('Your player');

  function leave(): void {
    goTo(ADDRESSES.home);
    signOut(token);
  }

  /** If the reply to a deletion is lost, the repeat finds the token gone. */
  const remove = () => client.deletePlayer().catch((refusal) => isUnknownToken(refusal) || Promise.reject(refusal));

  return (
    <div class="column">
      <BackLink />
      <h1>{player.name}</h1>
      <p class="row">
        {Object.keys(ratings).length === 0 && <span class="lead">No rated games yet.</span>}
        {Object.entries(ratings).map(([kind, { rating, games }]) => (
          <span class="tag gold" key={kind}>
            {uiOf(kind).title} {rating} · {games} played
          </span>
        ))}
      </p>
      <div class="card stack">
        <p>While this page is open, it can tell you when a game needs you.</p>
        <div class="buttons">
          <AlertToggles />
        </div>
      </div>
      <div class="card stack">
        <p>Your token is your only key. Keep a copy to sign in on another device, and show it to nobody.</p>
        <details>
          <summary>Show my token</summary>
          <Copyable label="Your token" text={token} />
        </details>
        <ErrorText text={error?.message} />
        <div class="buttons">
          <Confirmed label="Sign out" question="Sign out? Only your token can bring you back." onConfirm={leave} />
          <Confirmed
            label="Delete player"
            question="Resign all your games and delete this player?"
            onConfirm={() => attempt(remove, leave)}
          />
        </div>
      </div>
    </div>
  );
}
