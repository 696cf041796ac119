import type { JSX } from 'preact';
import type { Game } from '../../sdk/types.ts';
import { uiOf } from '../games/catalog.ts';
import { Clock } from '../parts/clock.tsx';
import { ordinal, signed } from '../phrases.ts';
import { namesOf } from '../wording.ts';

export function Seats({ game, shown }: { game: Game; shown: Game }): JSX.Element {
  const ui = uiOf(game.kind);
  const names = namesOf(game);
  return (
    <ol class="seats" aria-label="Players">
      {game.seats.map((holder, seat) => {
        const { player, joined, dropped, place, ratingChange } = holder;
        const score = shown.seats[seat]?.score ?? null;
        const notes = [
          place !== null && names.length > 2 && ordinal(place),
          ui.sides?.[seat] !== names[seat] && ui.sides?.[seat],
          game.mySeats.includes(seat) && game.mySeats.length < names.length && 'you',
          player && !joined && 'invited',
          dropped && 'dropped out',
          ratingChange !== null && signed(ratingChange),
        ];
        return (
          <li key={seat} aria-current={game.toMove.includes(seat)}>
            <span class="who">
              <bdi>{names[seat]}</bdi>
              <small>{notes.filter(Boolean).join(' · ')}</small>
            </span>
            {score !== null && <span class="score">{score}</span>}
            {game.clock && <Clock game={game} seat={holder} />}
          </li>
        );
      })}
    </ol>
  );
}
