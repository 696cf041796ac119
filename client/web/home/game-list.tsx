import type { JSX } from 'preact';
import type { Game } from '../../sdk/types.ts';
import { ADDRESSES } from '../address.ts';
import { uiOf } from '../games/catalog.ts';
import { headline, isInvited, isMyTurn, nameAt, termsOf } from '../wording.ts';
import { Icon } from './icon.tsx';

interface Props {
  readonly title: string;
  /** Absent while they load. */
  readonly games: readonly Game[] | undefined;
  /** Without it, an empty list is not shown at all. */
  readonly ifNone?: string;
}

function Row({ game }: { game: Game }): JSX.Element {
  const rivals = game.seats.flatMap(({ player, bot }, seat) =>
    (player || bot) && !game.mySeats.includes(seat) ? [nameAt(game, seat)] : [],
  );
  const isOpenToMe = game.mySeats.length === 0;
  const needsMe = isOpenToMe || isMyTurn(game) || isInvited(game);
  return (
    <a href={ADDRESSES.game(game.id)}>
      <Icon kind={game.kind} />
      <span class="who">
        <b>
          {uiOf(game.kind).title} {rivals.length > 0 && `with ${rivals.join(', ')}`}
        </b>
        <small>{termsOf(game)}</small>
      </span>
      <span class={needsMe ? 'tag primary' : 'tag'}>{isOpenToMe ? 'Open seat' : headline(game)}</span>
    </a>
  );
}

export function GameList({ title, games, ifNone }: Props): JSX.Element | null {
  if (!games?.length && !ifNone) return null;
  return (
    <section class="card listing" aria-label={title}>
      <h2>{title}</h2>
      {games?.length ? (
        <ul>
          {games.map((game) => (
            <li key={game.id}>
              <Row game={game} />
            </li>
          ))}
        </ul>
      ) : (
        <p>{games ? ifNone : 'Loading…'}</p>
      )}
    </section>
  );
}
