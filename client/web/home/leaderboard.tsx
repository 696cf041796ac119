import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ADDRESSES } from '../address.ts';
import { useSession } from '../session.ts';
import { KindSelect } from './kind-select.tsx';
import { Listing } from './listing.tsx';
import { useList } from './use-list.ts';

const PLACES_AT_FIRST = 10;

export function Leaderboard({ kinds, refresh }: { kinds: readonly string[]; refresh: number }): JSX.Element {
  const { client, player: me } = useSession();
  const [kind, setKind] = useState(kinds[0] ?? '');
  const places = useList(kind, (limit) => client.leaderboard(kind, { limit }), { size: PLACES_AT_FIRST, refresh });
  return (
    <Listing
      title="Leaderboard"
      ifNone="One rated game puts you here."
      {...places}
      row={({ player, name, rating, games }, index) => (
        <li key={player} class="place">
          <small>{index + 1}</small>
          <span class="who">
            <a href={ADDRESSES.player(player)}>
              <bdi>{name}</bdi>
            </a>
            <small>
              {games} played{player === me?.id && ' · you'}
            </small>
          </span>
          {player !== me?.id && (
            <a href={ADDRESSES.newGame(kind, player)} aria-label={`Invite ${name}`}>
              Invite
            </a>
          )}
          <span class="score">{rating}</span>
        </li>
      )}
    >
      <KindSelect kinds={kinds} kind={kind} onChoice={setKind} />
    </Listing>
  );
}
