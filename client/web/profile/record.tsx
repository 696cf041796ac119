import type { JSX } from 'preact';
import type { Client } from '../../sdk/client.ts';
import type { Game } from '../../sdk/types.ts';
import { useLoaded } from '../network/requests.ts';
import { ErrorText } from '../parts/form.tsx';
import { useSession } from '../session.ts';

/** Every game is read whole, so a long rivalry is counted only this far back. */
const GAMES_COUNTED = 300;

const OUTCOMES = [
  { sign: 1, label: 'Won' },
  { sign: 0, label: 'Drawn' },
  { sign: -1, label: 'Lost' },
];

/** 1 if the caller finished ahead of the opponent, 0 if level, and -1 if behind. */
function outcomeOf({ seats, mySeats }: Game, opponent: string): number {
  const best = (held: Game['seats']) => Math.min(...held.map(({ place }) => place ?? seats.length));
  const mine = best(seats.filter((_, seat) => mySeats.includes(seat)));
  return Math.sign(best(seats.filter(({ player }) => player === opponent)) - mine);
}

async function outcomesAgainst(client: Client, opponent: string): Promise<number[]> {
  const outcomes: number[] = [];
  for await (const game of client.myGames({ opponent, status: 'finished' })) {
    if (outcomes.push(outcomeOf(game, opponent)) === GAMES_COUNTED) break;
  }
  return outcomes;
}

export function RecordAgainst({ opponent }: { opponent: string }): JSX.Element {
  const { client } = useSession();
  const { value: outcomes, error } = useLoaded(opponent, () => outcomesAgainst(client, opponent));
  return (
    <section class="card listing" aria-label="Your record">
      <h2>Your record against them</h2>
      <ErrorText text={error?.message} />
      {outcomes?.length ? (
        <dl class="record">
          {OUTCOMES.map(({ sign, label }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{outcomes.filter((outcome) => outcome === sign).length}</dd>
            </div>
          ))}
        </dl>
      ) : (
        !error && <p>{outcomes ? 'You have not finished a game together.' : 'Loading…'}</p>
      )}
      {outcomes?.length === GAMES_COUNTED && <p>In your last {GAMES_COUNTED} games.</p>}
    </section>
  );
}
