import type { JSX } from 'preact';
import type { Game } from '../../sdk/types.ts';
import { sideOf, uiOf } from '../games/catalog.ts';
import { nameAt } from '../wording.ts';
import { Clock } from './clock.tsx';

interface Props {
  readonly game: Game;
  readonly shown: Game;
}

function notesOn(game: Game, seat: number): string {
  const { player, joined, dropped, ratingChange = null } = game.seats[seat] ?? {};
  return [
    game.seats.length > 1 && sideOf(game.kind, seat),
    game.mySeats.includes(seat) && 'you',
    player && !joined && 'invited',
    dropped && 'dropped out',
    ratingChange !== null && `${ratingChange < 0 ? '−' : '+'}${Math.abs(ratingChange)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function Seat({ game, shown, seat }: Props & { seat: number }): JSX.Element {
  const remainingMs = game.seats[seat]?.remainingMs ?? null;
  const isToMove = game.turn === seat;
  const score = uiOf(game.kind).scoreOf?.(shown, seat);
  return (
    <li aria-current={isToMove}>
      <span class="who">
        <bdi>{nameAt(game, seat)}</bdi>
        <small>{notesOn(game, seat)}</small>
      </span>
      {score !== undefined && <span class="score">{score}</span>}
      {remainingMs !== null && <Clock remainingMs={remainingMs} deadline={isToMove ? game.deadline : null} />}
    </li>
  );
}

export const Seats = (props: Props): JSX.Element => (
  <ol class="seats" aria-label="Players">
    {[...props.game.seats.keys()].map((seat) => (
      <Seat key={seat} seat={seat} {...props} />
    ))}
  </ol>
);
