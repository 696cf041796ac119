import type { JSX } from 'preact';
import type { Player } from '../../sdk/types.ts';
import { ADDRESSES, goTo, useTitle } from '../address.ts';
import { uiOf } from '../games/catalog.ts';
import { Copyable } from '../parts/copyable.tsx';
import { Confirmed } from '../parts/dialog.tsx';
import { BackLink, ErrorText } from '../parts/notices.tsx';
import { useAttempts, useLoaded } from '../requests.ts';
import { signOut, useSession } from '../session.ts';

export function Account({ player }: { player: Player }): JSX.Element {
  const { client, token = '', become } = useSession();
  const { ratings } = useLoaded('me', () => client.getPlayer()).value ?? player;
  const { attempt, error } = useAttempts();
  useTitle('Your player');

  function leave(): void {
    goTo(ADDRESSES.home);
    become(signOut());
  }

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
        <p>Your token is your only key. Keep a copy to sign in on another device, and show it to nobody.</p>
        <details>
          <summary>Show my token</summary>
          <Copyable label="Your token" text={token} />
        </details>
        <ErrorText error={error} />
        <div class="buttons">
          <Confirmed label="Sign out" question="Sign out? Only your token can bring you back." onConfirm={leave} />
          <Confirmed
            label="Delete player"
            question="Resign all your games and delete this player?"
            onConfirm={() => attempt(() => client.deletePlayer().then(leave))}
          />
        </div>
      </div>
    </div>
  );
}
