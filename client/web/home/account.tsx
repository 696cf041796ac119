import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Session as Device, Player } from '../../sdk/types.ts';
import { ADDRESSES, goTo, useTitle } from '../address.ts';
import { useAttempts, useLoaded } from '../network/requests.ts';
import { AlertToggles } from '../parts/alert-toggles.tsx';
import { BackLink } from '../parts/back-link.tsx';
import { Copyable } from '../parts/copyable.tsx';
import { Confirmed } from '../parts/dialog.tsx';
import { ErrorText } from '../parts/form.tsx';
import { Blocks } from '../profile/blocks.tsx';
import { Devices } from '../profile/devices.tsx';
import { RatingTags } from '../profile/ratings.tsx';
import { Rename } from '../profile/rename.tsx';
import { isUnknownToken, recheckPlayer, signOut, useSession } from '../session.ts';

/** If the reply to a request that ends the token is lost, the repeat finds the token gone. */
const unlessEnded = (refusal: unknown) => isUnknownToken(refusal) || Promise.reject(refusal);

function Leaving({ devices }: { devices?: readonly Device[] }): JSX.Element {
  const { client, catalog, token = '' } = useSession();
  const { attempt, error } = useAttempts();
  // The sign-up token is what a player keeps in place of a password, so signing out only forgets it.
  const isKey = devices?.some(({ current, signUp }) => current && signUp) ?? true;
  const isLast = devices?.length === 1 && !catalog.oidc;
  const warning = isLast
    ? 'This is your last token, so you cannot come back.'
    : 'The token of this device stops working.';

  function leave(): void {
    goTo(ADDRESSES.home);
    signOut(token);
  }

  return (
    <div class="card stack">
      {devices && isKey && <p>Your token is your key. Keep a copy to sign in again, and show it to nobody.</p>}
      <details>
        <summary>Show my token</summary>
        <Copyable label="Your token" text={token} />
      </details>
      <ErrorText text={error?.message} />
      <div class="buttons">
        <Confirmed
          label="Sign out"
          question={`Sign out? ${isKey ? 'Only your token can bring you back.' : warning}`}
          disabled={!devices}
          onConfirm={isKey ? leave : () => attempt(() => client.endSession().catch(unlessEnded), leave)}
        />
        <Confirmed
          label="Delete player"
          question="Resign all your games and delete this player?"
          onConfirm={() => attempt(() => client.deletePlayer().catch(unlessEnded), leave)}
        />
      </div>
    </div>
  );
}

export function Account({ player }: { player: Player }): JSX.Element {
  const { client } = useSession();
  const [refresh, setRefresh] = useState(0);
  const { value: devices } = useLoaded('devices', () => client.sessions().all(), { refresh });
  useEffect(recheckPlayer, []);
  useTitle('Your player');
  return (
    <div class="column">
      <BackLink />
      <h1>{player.name}</h1>
      <RatingTags player={player} />
      <a href={ADDRESSES.player(player.id)}>Your profile</a>
      <Rename player={player} />
      <div class="card stack">
        <p>While this page is open, it can tell you when a game needs you.</p>
        <div class="buttons">
          <AlertToggles />
        </div>
      </div>
      <Devices devices={devices} onChange={() => setRefresh(refresh + 1)} />
      <Blocks />
      <Leaving devices={devices} />
    </div>
  );
}
