import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ADDRESSES } from '../address.ts';
import { uiOf } from '../games/catalog.ts';
import { ErrorText } from '../parts/notices.tsx';
import { useLoaded } from '../requests.ts';
import { useSession } from '../session.ts';

const PLACES = 10;

export function Leaderboard(): JSX.Element | null {
  const { client, catalog, player: me } = useSession();
  const kinds = catalog.games.filter(({ seats }) => seats.min <= 2 && seats.max >= 2).map(({ kind }) => kind);
  const [kind, setKind] = useState(kinds[0]);
  const { value, error } = useLoaded(`${kind}`, () =>
    kind ? client.leaderboard(kind, { limit: PLACES }).page() : undefined,
  );
  if (!kind) return null;
  return (
    <section class="card listing" aria-label="Leaderboard">
      <header>
        <h2>Leaderboard</h2>
        <select aria-label="Game" onChange={(event) => setKind(event.currentTarget.value)}>
          {kinds.map((each) => (
            <option key={each} value={each}>
              {uiOf(each).title}
            </option>
          ))}
        </select>
      </header>
      <ErrorText error={error} />
      {value?.items.length === 0 && <p>One rated game puts you here.</p>}
      <ol>
        {value?.items.map(({ player, name, rating, games }, index) => (
          <li key={player} class="place">
            <small>{index + 1}</small>
            <span class="who">
              <bdi>{name}</bdi>
              <small>{games} played</small>
            </span>
            {player !== me?.id && (
              <a href={ADDRESSES.newGame(kind, player)} aria-label={`Invite ${name}`}>
                Invite
              </a>
            )}
            <span class="score">{rating}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
