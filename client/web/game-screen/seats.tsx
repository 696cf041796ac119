import type { JSX } from 'preact';
import type { Game } from '../../sdk/types.ts';
import { uiOf } from '../games/catalog.ts';
import { Clock } from '../parts/clock.tsx';
import { signed } from '../phrases.ts';
import { namesOf } from '../wording.ts';

export function Seats({ game, shown }: { game: Game; shown: Game }): JSX.Element {
  const ui = uiOf(game.kind);
  const names = namesOf(game);
  return (
    <ol class="seats" aria-label="Players">
      {game.seats.map(({ player, joined, dropped, remainingMs, ratingChange }, seat) => {
        const isToMove = game.turn === seat;
        const score = ui.scoreOf?.(shown, seat);
        const notes = [
          ui.sides?.[seat] !== names[seat] && ui.sides?.[seat],
          game.mySeats.includes(seat) && game.mySeats.length < names.length && 'you',
          player && !joined && 'invited',
          dropped && 'dropped out',
          ratingChange !== null && signed(ratingChange),
        ];
        return (
          <li key={seat} aria-current={isToMove}>
            <span class="who">
              <bdi>{names[seat]}</bdi>
              <small>{notes.filter(Boolean).join(' · ')}</small>
            </span>
            {score !== undefined && <span class="score">{score}</span>}
            {remainingMs !== null && <Clock remainingMs={remainingMs} deadline={isToMove ? game.deadline : null} />}
          </li>
        );
      })}
    </ol>
  );
}
