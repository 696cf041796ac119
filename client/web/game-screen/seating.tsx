import type { JSX } from 'preact';
import { SignIn } from '../home/welcome.tsx';
import { Copyable } from '../parts/copyable.tsx';
import { Button } from '../parts/form.tsx';
import { useSession } from '../session.ts';
import { isInvited } from '../wording.ts';
import type { LiveGame } from './use-game.ts';

/** What a visitor can do about a game that is still waiting for players. */
export function Seating({ live: { game, isActing, act } }: { live: LiveGame }): JSX.Element | null {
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
  if (game.mySeats.length > 0) return <Copyable label="Send this link to a friend" text={location.href} />;
  return (
    <Button primary disabled={isActing} onClick={join}>
      Take a seat
    </Button>
  );
}
