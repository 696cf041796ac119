import type { JSX } from 'preact';
import type { Game } from '../../sdk/types.ts';
import { ADDRESSES, goTo } from '../address.ts';
import { SignIn } from '../home/welcome.tsx';
import { Copyable } from '../parts/copyable.tsx';
import { Button } from '../parts/form.tsx';
import { useSession } from '../session.ts';
import { isInvited } from '../wording.ts';
import type { LiveGame } from './use-game.ts';

type Seek = NonNullable<Game['seek']>;

const TIME = new Intl.DateTimeFormat(undefined, { weekday: 'short', hour: 'numeric', minute: '2-digit' });

function Seeking({ live: { game, isActing, act }, seek }: { live: LiveGame; seek: Seek }): JSX.Element {
  const until = TIME.format(Date.parse(game.createdAt) + seek.waitSeconds * 1000);
  const rated = seek.ratingRange ? ` rated ${seek.ratingRange.join(' to ')}` : '';
  const cancel = async () => (await act('abort')) && goTo(ADDRESSES.home);
  return (
    <>
      <p class="offer">
        Looking for an opponent{rated}, until {until}. Who starts is drawn by lot.
      </p>
      <Button disabled={isActing} onClick={cancel}>
        Stop looking
      </Button>
    </>
  );
}

/** What a visitor can do about a game that is still waiting for players. */
export function Seating({ live }: { live: LiveGame }): JSX.Element | null {
  const { game, isActing, act } = live;
  const { player } = useSession();
  const join = () => act('join');
  if (!player) return <SignIn />;
  if (isInvited(game)) {
    return (
      <div class="buttons">
        <Button primary disabled={isActing} onClick={join}>
          Accept
        </Button>
        <Button disabled={isActing} onClick={() => act('decline')}>
          Decline
        </Button>
      </div>
    );
  }
  if (!game.seats.some(({ player, bot }) => !player && !bot)) return null;
  if (game.mySeats.length > 0 && game.seek) return <Seeking live={live} seek={game.seek} />;
  if (game.mySeats.length > 0) return <Copyable label="Send this link to a friend" text={location.href} />;
  return (
    <Button primary disabled={isActing} onClick={join}>
      Take a seat
    </Button>
  );
}
