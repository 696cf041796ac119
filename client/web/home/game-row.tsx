import type { JSX } from 'preact';
import type { Game } from '../../sdk/types.ts';
import { ADDRESSES } from '../address.ts';
import { Clock } from '../parts/clock.tsx';
import { dated } from '../phrases.ts';
import { ending, headline, isInvited, isMyTurn, isOver, termsOf, titleOf } from '../wording.ts';
import { Icon } from './icon.tsx';

/** From a list, a game with less than this left is about to run out. */
const LOW_MS = 60 * 60 * 1000;

/** The seat whose clock runs out first: of the player's own, if any is running. */
export const seatDue = (game: Game): Game['seats'][number] | undefined =>
  game.seats
    .filter(({ deadline }, seat) => deadline && (game.mySeats.includes(seat) || !isMyTurn(game)))
    .toSorted((one, other) => Date.parse(one.deadline ?? '') - Date.parse(other.deadline ?? ''))[0];

export function gameRow(game: Game): JSX.Element {
  const { id, kind, seats, mySeats, updatedAt } = game;
  const isOpenToMe = mySeats.length === 0 && game.status === 'waiting';
  const needsMe = isOpenToMe || isMyTurn(game) || isInvited(game);
  const range = game.status === 'waiting' && game.seek?.ratingRange;
  const due = seatDue(game);
  return (
    <li key={id}>
      <a href={ADDRESSES.game(id)}>
        <Icon kind={kind} />
        <span class="who">
          <b>{titleOf(game)}</b>
          {isOver(game) ? (
            <small>
              <time dateTime={updatedAt}>{dated(updatedAt)}</time> · {ending(game)}
            </small>
          ) : (
            <small>
              {seats.length > 2 && `${seats.length} players · `}
              {termsOf(game)}
              {range && ` · Ratings ${range.join(' to ')}`}
            </small>
          )}
        </span>
        <span class="standing">
          <span class={needsMe ? 'tag primary' : 'tag'}>{isOpenToMe ? 'Open seat' : headline(game)}</span>
          {due && <Clock game={game} seat={due} lowMs={isMyTurn(game) ? LOW_MS : 0} />}
        </span>
      </a>
    </li>
  );
}
