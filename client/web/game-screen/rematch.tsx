import type { JSX } from 'preact';
import type { Game } from '../../sdk/types.ts';
import { ADDRESSES, goTo } from '../address.ts';
import { useRefresh } from '../network/events.ts';
import { useAttempts, useLoaded } from '../network/requests.ts';
import { useErrorNotice } from '../notices.ts';
import { Button } from '../parts/form.tsx';
import { useSession } from '../session.ts';
import { isInvited } from '../wording.ts';

export function Rematch({ game }: { game: Game }): JSX.Element {
  const { client } = useSession();
  const { attempt, isBusy, error } = useAttempts();
  useErrorNotice('rematch', error);
  const hasRivals = game.seats.some(({ player }, seat) => player && !game.mySeats.includes(seat));
  const waiting = useLoaded(game.id, () => (hasRivals ? client.myGames({ status: 'waiting' }).all() : undefined), {
    refresh: useRefresh(),
  });
  const isOffered = waiting.value?.some((each) => each.rematchOf === game.id && isInvited(each));
  const start = () =>
    attempt(
      () => client.rematch(game),
      ({ id }) => goTo(ADDRESSES.game(id)),
    );
  if (game.seek && !hasRivals) {
    return (
      <a class="button primary" href={ADDRESSES.home}>
        Back to quick pairing
      </a>
    );
  }
  return (
    <div class="buttons">
      <Button primary disabled={isBusy} onClick={start}>
        {isOffered ? 'Accept the rematch' : hasRivals ? 'Rematch' : 'Play again'}
      </Button>
      <a class="button" href={ADDRESSES.newGame(game.kind)}>
        New game
      </a>
    </div>
  );
}
