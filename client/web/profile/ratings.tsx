import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Player } from '../../sdk/types.ts';
import { uiOf } from '../games/catalog.ts';
import { KindSelect } from '../home/kind-select.tsx';
import { useLoaded } from '../network/requests.ts';
import { ErrorText } from '../parts/form.tsx';
import { useSession } from '../session.ts';
import { RatingChart } from './rating-chart.tsx';

const GAMES_CHARTED = 100;

export const RatingTags = ({ player: { ratings } }: { player: Player }): JSX.Element => (
  <p class="row">
    {Object.keys(ratings).length === 0 && <span class="lead">No rated games yet.</span>}
    {Object.entries(ratings).map(([kind, { rating, games }]) => (
      <span class="tag gold" key={kind}>
        {uiOf(kind).title} {rating} · {games} played
      </span>
    ))}
  </p>
);

/** It opens on the kind that the player has played most. */
export function RatingHistory({ player: { id, ratings } }: { player: Player }): JSX.Element | null {
  const { client } = useSession();
  const kinds = Object.entries(ratings)
    .toSorted(([, one], [, other]) => other.games - one.games)
    .map(([kind]) => kind);
  const [kind, setKind] = useState(kinds[0]);
  const { value, error } = useLoaded(`${kind}`, () =>
    kind === undefined ? undefined : client.ratingHistory(id, kind, { limit: GAMES_CHARTED }).page(),
  );
  if (kind === undefined) return null;
  return (
    <section class="card listing" aria-label="Rating">
      <header>
        <h2>Rating</h2>
        <KindSelect kinds={kinds} kind={kind} onChoice={setKind} />
      </header>
      <ErrorText text={error?.message} />
      {value ? <RatingChart history={value.items.toReversed()} /> : !error && <p>Loading…</p>}
    </section>
  );
}
